import type { View } from './attempt.js';
import type { Snippet } from './print.js';
import { STRIP } from './strokes.js';

// What the print suggests before it is read. A guess only says what to try first.

/** Of a snippet's height: how far beyond it the stems of tall and hanging letters are looked for. */
const STEM = 0.35;
/** This many times more stems below the lines than above them leave no doubt. */
const CLEAR = 1.5;

/** Far more Latin letters rise above the line than hang below it. */
export function looksUpsideDown({ strokes, print }: View): boolean {
  let [above, below] = [0, 0];
  for (const { strip, top, bottom } of print.flat()) {
    const rows = strokes[strip] as Uint8Array;
    const own = rows.subarray(top, bottom);
    const isBody = (edges: number) => edges * 2 > Math.max(...own);
    const [first, last] = [top + own.findIndex(isBody), top + own.findLastIndex(isBody)];
    for (let step = 2; step < 2 + (last - first) * STEM; step++) {
      above += rows[first - step] ?? 0;
      below += rows[last + step] ?? 0;
    }
  }
  return below > above * CLEAR;
}

/** Level edges for each upright one: Latin print has 0.55 to 0.75, and Chinese 0.85 to 0.95. */
const LEVEL_SHARE = 0.8;

export function looksChinese({ grey: { data, width }, print }: View): boolean {
  const step = (from: number, to: number) => Math.abs((data[from] as number) - (data[to] ?? (data[from] as number)));
  function hasLevelStrokes({ strip, top, bottom }: Snippet): boolean {
    let [level, upright] = [0, 0];
    for (let start = top * width + strip * STRIP; start < bottom * width; start += width) {
      for (let at = start; at < start + STRIP; at += 2) {
        level += step(at, at + 2 * width);
        upright += step(at, at + 2);
      }
    }
    return level > upright * LEVEL_SHARE;
  }
  const snippets = print.flat();
  return snippets.filter(hasLevelStrokes).length > snippets.length / 2;
}
