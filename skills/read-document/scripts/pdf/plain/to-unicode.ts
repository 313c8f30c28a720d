import { decline } from './not-plain.js';
import { asBytes, nextValue, type Value } from './syntax.js';

const MOST_CODES = 2 ** 17;

function codeOf(value: Value | undefined): number {
  const bytes = asBytes(value);
  if (bytes.length === 1) return bytes.charCodeAt(0);
  return bytes.length === 2 ? bytes.charCodeAt(0) * 256 + bytes.charCodeAt(1) : decline('a long character code');
}

/** UTF-16, with its last unit counted on by `step`. */
function textOf(value: Value | undefined, step = 0): string {
  const bytes = asBytes(value);
  if (bytes.length % 2) decline('a malformed character');
  let text = '';
  for (let at = 0; at < bytes.length; at += 2) {
    const unit = bytes.charCodeAt(at) * 256 + bytes.charCodeAt(at + 1);
    text += String.fromCharCode(at + 2 < bytes.length ? unit : unit + step);
  }
  return text;
}

/** What each of a font's codes means, by its ToUnicode table. */
export function meaningsIn(table: Buffer): Map<number, string> {
  const cursor = { source: table, at: 0 };
  const meanings = new Map<number, string>();
  function learn(code: number, text: string): void {
    if ((meanings.get(code) ?? text) !== text) decline('a code with two meanings');
    meanings.set(code, text);
  }
  for (let keyword = nextValue(cursor), codes = 0; keyword !== undefined; keyword = nextValue(cursor)) {
    if (keyword === 'usecmap') decline('a table that builds on another');
    if (keyword !== 'beginbfchar' && keyword !== 'beginbfrange') continue;
    for (let from = nextValue(cursor); from !== 'endbfchar' && from !== 'endbfrange'; from = nextValue(cursor)) {
      const first = codeOf(from);
      const count = keyword === 'beginbfrange' ? codeOf(nextValue(cursor)) - first + 1 : 1;
      const to = nextValue(cursor);
      codes += Math.abs(count);
      if (codes > MOST_CODES) decline('a huge table of characters');
      for (let step = 0; step < count; step++)
        learn(first + step, Array.isArray(to) ? textOf(to[step]) : textOf(to, step));
    }
  }
  return meanings;
}
