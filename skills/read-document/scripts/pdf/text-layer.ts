import type { Box, HiddenText } from '../../../../domain/reading.js';
import { isGarbled } from '../garbled.js';
import { addHidden } from '../hidden.js';
import { holdsCentre, type Piece, type Sheet } from '../layout/piece.js';
import { piecesOf } from '../layout/words.js';
import type { Thresholds } from '../thresholds.js';
import { mainDirection, type PdfWord, wordsOn } from './characters.js';
import { objectsOf, type PdfPage, viewOf } from './page.js';
import type { Pdfium } from './pdfium.js';
import { concealment, inkShare } from './visibility.js';

export interface TextLayer {
  page: PdfPage;
  sheet: Sheet;
  hidden: HiddenText[];
  /** Why the layer is not the whole page: there is none, it is nonsense, or a large picture stands beside it. */
  lack?: 'scan' | 'garbled' | 'picture';
}

const spell = (words: readonly PdfWord[]) => words.map(({ text, parted }) => (parted ? ` ${text}` : text)).join('');
const lengthOf = (words: readonly PdfWord[]) => words.reduce((sum, { text }) => sum + text.length, 0);

function asidesOf(words: readonly PdfWord[]): Piece[] {
  return [...new Set(words.map(({ ink }) => ink))].map((ink) => {
    const own = words.filter((word) => word.ink === ink);
    return {
      box: (own[0] as PdfWord).box,
      drafts: [{ stretches: [{ text: spell(own), size: Math.min(ink.size, 10) }] }],
    };
  });
}

function lackOf(
  page: PdfPage,
  visible: PdfWord[],
  pictures: Box[],
  drawn: boolean,
  thresholds: Thresholds,
): TextLayer['lack'] {
  const { scan } = thresholds;
  const length = lengthOf(visible);
  if (length < scan.fewestCharacters && drawn && inkShare(page) > scan.blankInkShare + length * 0.0002) return 'scan';
  // One bad font may carry the body while the headings are sound.
  const inks = [...new Set(visible.map(({ ink }) => ink))].map((ink) => visible.filter((word) => word.ink === ink));
  const samples = [visible, ...inks.filter((own) => own.length < visible.length * 0.9 && lengthOf(own) > length * 0.2)];
  if (samples.some((words) => isGarbled(spell(words), thresholds))) return 'garbled';
  const textless = pictures.filter(
    (box) => lengthOf(visible.filter((word) => holdsCentre(box, word.box))) < scan.charactersOnPicture,
  );
  const area = textless.reduce((sum, { width, height }) => sum + width * height, 0);
  return area > page.width * page.height * scan.pictureShare ? 'picture' : undefined;
}

export function readTextLayer(pdfium: Pdfium, handle: number, number: number, thresholds: Thresholds): TextLayer {
  let page = viewOf(pdfium, handle, 0);
  let words = wordsOn(page);
  const direction = mainDirection(words);
  if (direction) {
    page = viewOf(pdfium, handle, 4 - direction);
    words = wordsOn(page);
  }
  const objects = objectsOf(page);
  const concealed = concealment(page, objects, words, thresholds);
  const visible = words.filter((_, index) => !concealed[index]);
  const hidden: HiddenText[] = [];
  for (const [index, how] of concealed.entries()) {
    if (how) addHidden(hidden, { how, page: number, text: spell(words.slice(index, index + 1)) });
  }
  const sheet = {
    width: page.width,
    height: page.height,
    pieces: piecesOf(visible.filter(({ ink }) => !ink.direction)),
    asides: asidesOf(visible.filter(({ ink }) => ink.direction)),
  };
  const drawn = objects.shapes + objects.texts.length > 0;
  return { page, sheet, hidden, lack: lackOf(page, visible, objects.pictures, drawn, thresholds) };
}
