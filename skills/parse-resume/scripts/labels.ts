import { cut, hasWords, type Slice, trimmed } from './slice.js';
import type { WordList } from './word-list.js';

export interface Labelled {
  /** Where the label starts and its value ends. */
  range: [number, number];
  value: Slice;
}

const VALUE_END = /\t|[|丨;]| {2}| (?=[\p{L}]{1,12} ?:)|$/u;

/** The values that follow a label and a colon, or that stand in the next cell of a form. */
export function labelled(slice: Slice, labels: WordList, cells = false): Labelled[] {
  const { text } = slice;
  if (!text.includes(':') && !(cells && text.includes('\t')) && !labels.starts(text)) return [];
  return labels.matches(text).flatMap((match): Labelled[] => {
    const [before, end] = [text.slice(0, match.index), match.index + match[0].length];
    const mark = (cells ? /^ ?:\s*|^\t/ : /^ ?:\s*/).exec(text.slice(end))?.[0];
    // At the start of a line, a long label needs no colon, and nor does one before a date.
    const plain = match.index === 0 && (match[0].split(' ').length > 2 || /^dates\s\d/i.test(text));
    const gap = mark ?? (plain ? /^\s/.exec(text.slice(end))?.[0] : undefined);
    if (!gap || !/(^|[\t|丨;,•·]|[^A-Za-z ] |\d)\s*$/.test(before)) return [];
    const start = end + gap.length;
    const stop = start + (VALUE_END.exec(text.slice(start))?.index ?? 0);
    const value = trimmed(cut(slice, start, stop));
    return hasWords(value) ? [{ range: [match.index, stop], value }] : [];
  });
}
