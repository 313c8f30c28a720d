import type { Box } from '../../../../../domain/reading.js';
import { contrast, WHITE } from '../../colour.js';
import { bottomOf, holdsCentre, rightOf } from '../../layout/piece.js';
import type { Thresholds } from '../../thresholds.js';
import { coreOf, isTiny, type PdfWord } from '../words.js';
import type { Drawing, Mark } from './canvas.js';
import { decline } from './not-plain.js';

/** Text must stand out this many times more than it takes to be seen. Anything closer is for the pixels to decide. */
const MARGIN = 3;
/** How many words back a word is compared with. */
const NEIGHBOURS = 60;

const meetDown = (a: Box, b: Box) => a.y < bottomOf(b) && b.y < bottomOf(a);
const meetAcross = (a: Box, b: Box) => a.x < rightOf(b) && b.x < rightOf(a);

/** As for a shadow, or for bold type where the font has none. Only a word that goes back to the left can be. */
function isOverprinted(words: readonly PdfWord[], index: number): boolean {
  const { box } = words[index] as PdfWord;
  const middle = box.x + box.width / 2;
  if (!index || middle >= rightOf((words[index - 1] as PdfWord).box)) return false;
  for (let before = index - 1; before >= Math.max(0, index - NEIGHBOURS); before--) {
    const other = (words[before] as PdfWord).box;
    if (Math.abs(other.y - box.y) < box.height / 4 && middle > other.x && middle < rightOf(other)) return true;
  }
  return false;
}

/** Declines the page unless every word is sure to be seen: on white paper, or on flat colours that it stands out from. */
export function requirePlainSight({ words, marks }: Drawing, paper: Box, { hidden }: Thresholds): void {
  const least = hidden.leastContrast * MARGIN;
  let level: readonly Mark[] = [];
  words.forEach((word, index) => {
    const { colour } = word.ink;
    if (isTiny(word, hidden.smallestPoints) || contrast(colour, WHITE) < least) decline('faint or tiny text');
    if (!holdsCentre(paper, word.box)) decline('text that is off the page');
    if (isOverprinted(words, index)) decline('text on top of text');
    const { box } = word;
    const before = index ? words[index - 1]?.box : undefined;
    if (box.y !== before?.y || box.height !== before.height) {
      const core = coreOf(box);
      level = marks.filter((mark) => meetDown(mark.box, core));
    }
    for (const mark of level) {
      if (meetAcross(mark.box, box) && (index < mark.over || !mark.colour || contrast(colour, mark.colour) < least))
        decline('text that something may hide');
    }
  });
}
