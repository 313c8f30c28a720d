import type Tesseract from 'tesseract.js';
import type { Sheet } from '../layout/piece.js';
import { piecesOf, type Word } from '../layout/words.js';
import type { Source } from '../reader.js';

import { linesIn, type Script, turnNeeded } from './engine.js';
import { greyOf, inkShareOf, pngOf, type Raster } from './pixels.js';
import { slantOf } from './slant.js';

export type { Raster };

export interface Recognised {
  sheet: Sheet;
  /** 0-100, by length of word. 0 if there is ink but no text. */
  confidence: number;
  /** The degrees by which the picture was turned clockwise, if it had to be. */
  turn?: number;
}

const HAN = /\p{Script=Han}/u;
/** What OCR makes of a bullet. */
const BULLET_LOOKALIKE = /^[e¢«*©®°+=»o0.。@]{1,2}$/;

function wordsOfLine(line: Tesseract.Line, scale: number): Word[] {
  const { x0, y0, x1, y1 } = line.baseline;
  const stated = (line.rowAttributes as { rowHeight?: number }).rowHeight;
  const size = Math.round((stated || line.bbox.y1 - line.bbox.y0) / scale);
  const baseline = (x1 > x0 ? (y0 + y1) / 2 : line.bbox.y1) / scale;
  return line.words.map(({ text, bbox }, index) => {
    const before = line.words[index - 1];
    const near = before && bbox.x0 - before.bbox.x1 < size * scale * 0.6;
    // The boxes of Chinese characters are often a character too narrow, which would look like a gap.
    const left =
      before && HAN.test(text) && HAN.test(before.text) && !line.text.includes(`${before.text} `)
        ? before.bbox.x1
        : bbox.x0;
    const box = { x: left / scale, y: baseline - size * 0.8, width: (bbox.x1 - left) / scale, height: size };
    const parted =
      left === bbox.x0 &&
      !(
        near &&
        [before.text.at(-1), text[0]].some(
          (edge) => HAN.test(edge ?? '') || (edge === '@' && /\.\w/.test(before.text + text)),
        )
      );
    return { text: !before && line.words.length > 1 && BULLET_LOOKALIKE.test(text) ? '•' : text, box, size, parted };
  });
}

interface Attempt extends Recognised {
  png: Buffer;
  /** Confident characters: of two attempts, the one with more is better. */
  yield: number;
  /** The share of words that the engine doubts. */
  doubted: number;
}

async function attempt(page: Raster, degrees: number, script: Script): Promise<Attempt> {
  const turned = await greyOf(page, degrees);
  const { width, height, scale } = turned;
  const png = await pngOf(turned);
  const lines = await linesIn(png, script, slantOf(turned));
  const words = lines.flatMap((line) => line.words).filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const weight = ({ text }: Tesseract.Word) => text.length * (HAN.test(text) ? 2.5 : 1);
  const sum = (value: (word: Tesseract.Word) => number) => words.reduce((total, word) => total + value(word), 0);
  // The engine reads text that runs down the page too, but then its boxes cannot be laid out.
  const sideways =
    sum(({ text, bbox }) => (text.length > 3 ? Math.sign(bbox.y1 - bbox.y0 - (bbox.x1 - bbox.x0)) : 0)) > 0;
  const trust = sideways ? 0.5 : 1;

  return {
    png,
    sheet: {
      width: width / scale,
      height: height / scale,
      pieces: lines.flatMap((line) => piecesOf(wordsOfLine(line, scale))),
    },
    confidence: Math.round((trust * sum((word) => word.confidence * weight(word))) / (sum(weight) || 1)),
    yield: trust * sum((word) => (word.confidence > 70 ? weight(word) : 0)),
    doubted: sum(({ confidence }) => Number(confidence < 50)) / (words.length || 1),
    turn: degrees || undefined,
  };
}

/** Reads one page. Unless one way is asked for, English and upright is tried first: it is usual, and the quickest. */
export async function recognise(picture: Raster, { thresholds, handling }: Source): Promise<Recognised> {
  const raster = await greyOf(picture);
  const { width, height, scale } = raster;
  if (inkShareOf(raster) < thresholds.scan.blankInkShare)
    return { sheet: { width: width / scale, height: height / scale, pieces: [] }, confidence: 100 };
  if (handling?.kind === 'ocr')
    return attempt(raster, handling.degrees, handling.language === 'chinese' ? 'chinese' : 'latin');
  const good = ({ confidence, doubted }: Attempt) => confidence >= thresholds.ocr.goodConfidence && doubted < 0.08;
  let best = await attempt(raster, 0, 'latin');
  if (good(best)) return best;
  const degrees = best.confidence < thresholds.ocr.poorConfidence ? ((await turnNeeded(best.png)) ?? 0) : 0;
  const others: [number, Script][] = degrees
    ? [
        [degrees, 'latin'],
        [degrees, 'chinese'],
        [0, 'chinese'],
      ]
    : [[0, 'chinese']];
  for (const [turn, script] of others) {
    const next = await attempt(raster, turn, script);
    if (next.yield > best.yield * 1.03) best = next;
    if (good(best)) break;
  }
  return best;
}
