import type { Lexicon } from './lexicon.js';
import { HAN } from './word-list.js';

const SMALL_WORDS = /^(of|and|the|for|in|at|to|on|a|an|de|per|with|as)$/;

/** Whether text describes something in sentences, as against naming a job, a school or a place. */
export function isProse(whole: string, { jobs }: Lexicon): boolean {
  const text = whole.replace(/\([^()]*\)/g, '').trim();
  const cells = text.split(/\t| [|·•] /);
  if (HAN.test(text))
    return (
      /[。;!]/.test(text) || jobs.verbs.starts(text) || cells.some((cell) => /[\p{Script=Han},、]{27}/u.test(cell))
    );
  const words = text.match(/\p{L}[\p{L}'’.&/-]*/gu) ?? [];
  const [first = '', second = ''] = words;
  const lower = words.filter((word) => /^\p{Ll}/u.test(word) && !SMALL_WORDS.test(word)).length;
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
    lower > 4 ||
    (lower > 2 && lower > words.length * 0.4 && words.length > 5) ||
    cells.some((cell) => cell.split(' ').length > 20)
  );
}
