import type { PostingReading } from '../../../domain/posting.js';
import { type Doubt, isUnsure } from '../../../domain/rubric.js';
import type { Lists } from './lists.js';
import { countWords } from './marks.js';

/** Why a person should look at how the posting was read, unless a person marked it. */
export function findDoubts({ reader, statements }: PostingReading, { postings: { doubt } }: Lists): Doubt[] {
  if (reader === 'person' || reader === 'earlier') return [];
  const scored = statements.filter(({ kind }) => kind === 'evidence').map(({ text }) => text);
  if (!scored.length) return [{ code: 'no-requirements', texts: [] }];
  const long = statements.filter(({ text }) => countWords(text) > doubt.longestWords * (scored.includes(text) ? 1 : 2));
  const unsure = statements.filter(isUnsure);
  const found: [Doubt['code'], holds: boolean, texts: string[]][] = [
    ['few-criteria', scored.length < doubt.fewestCriteria, scored],
    ['long-statements', long.length > 0, long.map(({ text }) => text)],
    [
      'low-confidence',
      unsure.length > 1 && unsure.length >= scored.length * doubt.unsureShare,
      unsure.map(({ text }) => text),
    ],
  ];
  return found.flatMap(([code, holds, texts]) => (holds ? { code, texts } : []));
}
