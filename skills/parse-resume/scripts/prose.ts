import type { Lexicon } from './lexicon.js';
import { HAN } from './word-list.js';

const SMALL_WORDS = new Set('of and the for in at to on a an de per with as'.split(' '));
const WORD = /\p{L}[\p{L}'’.&/-]*/gu;
/** This many words in small letters make prose, whatever else there is. */
const MANY_LOWER = 5;
const LONG_LOWER_WORD = / (?!with)[a-z]{4}/g;

const cellsOf = (text: string) => text.split(/\t| [|·•] /);

/** Whether text describes something in sentences, as against naming a job, a school or a place. */
export function isProse(whole: string, { jobs }: Lexicon): boolean {
  const text = whole.replace(/\([^()]*\)/g, '').trim();
  if (HAN.test(text))
    return (
      /[。;!]/.test(text) ||
      jobs.verbs.starts(text) ||
      cellsOf(text).some((cell) => /[\p{Script=Han},、]{27}/u.test(cell))
    );
  // Most sentences have enough long ones, which are counted without taking the text apart.
  if ((text.match(LONG_LOWER_WORD)?.length ?? 0) >= MANY_LOWER) return true;
  const words = text.match(WORD) ?? [];
  const lower = words.filter((word) => /^\p{Ll}/u.test(word) && !SMALL_WORDS.has(word)).length;
  if (lower >= MANY_LOWER) return true;
  const [first = '', second = ''] = words;
  const cells = cellsOf(text);
  const acts = jobs.verbs.is(first) || /^\p{L}{3,}(ed|ing)$/u.test(first);
  if (
    acts &&
    words.length > 2 &&
    (lower > 1 || (/^\p{Ll}/u.test(second) && !/ing$/.test(first))) &&
    !jobs.titleWords.ends(cells[0] ?? '')
  )
    return true;
  if (/[a-z]{3}[.!]$/.test(text) && lower > 0 && !jobs.legalForms.ends(text)) return true;
  return (
    (lower > 2 && lower > words.length * 0.4 && words.length > 5) || cells.some((cell) => cell.split(' ').length > 20)
  );
}
