import type { Lists } from './lists.js';

/** The least age that a law may ask for. It is a condition, and no unfair demand. */
export const LEGAL_AGE: RegExp =
  /\b(?:(?:at least|over|minimum(?: age)?(?: of)?) (?:the age of )?(?:1[4-9]|21)(?: years(?: of age| old)|(?! ?[a-z]*s\b))|(?:1[4-9]|21)(?: years)?(?: of age| old)? (?:or|and) (?:older|over|above))|年满1[68]周?岁/i;

/** The word lists back the classifier and the model up, since a trait that is scored does the most harm. */
export function findProtectedTrait(statement: string, { postings }: Lists): string | undefined {
  // What stands before the word for work is about the candidate, as in "a young woman with experience".
  const aboutWork = (clause: string) => postings.served.in(clause) && !/\b(must be|be aged|only)\b/i.test(clause);
  const own = (clause: string) =>
    /\p{Script=Han}/u.test(clause) ||
    !/ (with|who) /.test(clause.slice(0, (postings.served.mentions(clause)[0]?.from ?? 0) + 1))
      ? ''
      : clause.slice(0, postings.served.mentions(clause)[0]?.from);
  const text = statement
    .replace(LEGAL_AGE, '')
    .split(/[,;] ?| and /)
    .map((clause) => (aboutWork(clause) ? own(clause) : clause))
    .join(', ');
  if (/^(must be )?single\.?$/i.test(text)) return 'marital or family status';
  const ageLimit =
    /\b(under|below|over|between|younger than|older than) [1-6]\d\b(?! ?(\+|%|k\b|[a-z]*s\b|people|staff|percent|and \d+ [a-z]+s\b))|^age\b/i.test(
      text,
    );
  return Object.entries(postings.protected).find(([, words]) => words.in(text))?.[0] ?? (ageLimit ? 'age' : undefined);
}

/** A statement may join a fair requirement to an unfair one. */
export function dropProtectedClauses(statement: string, lists: Lists): string {
  return statement
    .split(/[,;] ?| and | with /)
    .filter((clause) => !findProtectedTrait(clause, lists))
    .join(', ');
}
