import type Tesseract from 'tesseract.js';
import { hasHan } from '../../../../domain/names.js';
import type { Word } from '../layout/words.js';

/** What OCR makes of a bullet. */
const BULLET_LOOKALIKE = /^[e¢«*©®°+=»o0.。@]{1,2}$/;

export function wordsOfLine(line: Tesseract.Line, scale: number): Word[] {
  const { x0, y0, x1, y1 } = line.baseline;
  const stated = (line.rowAttributes as { rowHeight?: number }).rowHeight;
  const size = Math.round((stated || line.bbox.y1 - line.bbox.y0) / scale);
  const baseline = (x1 > x0 ? (y0 + y1) / 2 : line.bbox.y1) / scale;
  return line.words.map(({ text, bbox }, index) => {
    const before = line.words[index - 1];
    const near = before && bbox.x0 - before.bbox.x1 < size * scale * 0.6;
    // The boxes of Chinese characters are often a character too narrow, which would look like a gap.
    const left =
      before && hasHan(text) && hasHan(before.text) && !line.text.includes(`${before.text} `)
        ? before.bbox.x1
        : bbox.x0;
    const box = { x: left / scale, y: baseline - size * 0.8, width: (bbox.x1 - left) / scale, height: size };
    const parted =
      left === bbox.x0 &&
      !(
        near &&
        [before.text.at(-1), text[0]].some(
          (edge) => hasHan(edge ?? '') || (edge === '@' && /\.\w/.test(before.text + text)),
        )
      );
    return { text: !before && line.words.length > 1 && BULLET_LOOKALIKE.test(text) ? '•' : text, box, size, parted };
  });
}
