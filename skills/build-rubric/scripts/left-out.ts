import type { Part, Rubric } from '../../../domain/rubric.js';
import { chunksOf } from '../../score-resume/scripts/chunks.js';
import type { Lists } from './lists.js';
import { partsOf } from './parts/index.js';

type LeftOut = Rubric['leftOut'][number];

function protectedTrait(statement: string, { postings }: Lists): string | undefined {
  // What stands before the word for work is about the candidate, as in "a young woman with experience".
  const aboutWork = (clause: string) => postings.served.in(clause) && !/\b(must be|be aged|only)\b/i.test(clause);
  const own = (clause: string) =>
    /\p{Script=Han}/u.test(clause) ||
    !/ (with|who) /.test(clause.slice(0, (postings.served.mentions(clause)[0]?.from ?? 0) + 1))
      ? ''
      : clause.slice(0, postings.served.mentions(clause)[0]?.from);
  const text = statement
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

/** What can be scored of a statement, and what is left out of it and why. */
export interface Understood {
  parts: Part[];
  leftOut: LeftOut[];
}

export function understand(text: string, lists: Lists): Understood {
  const { postings, vocabulary } = lists;
  const trait = protectedTrait(text, lists);
  const cannot = (wording: string) => Object.entries(postings.notJudgeable).find(([, words]) => words.in(wording))?.[0];
  // A statement may join a fair requirement to an unfair one. Only what is clearly a qualification is kept of it.
  const fair = trait
    ? text
        .split(/[,;] ?| and | with /)
        .filter((clause) => !protectedTrait(clause, lists))
        .join(', ')
    : text;
  const known = (wording: string) =>
    chunksOf(vocabulary.split(wording), ['competence', 'tool'], vocabulary).some(({ concept }) => concept);
  const soft = cannot(text);
  const condition = soft && /condition/.test(soft) && !/\b(experience|knowledge|certifi|licen[cs]e)|经验/i.test(text);
  const firm = (part: Part) =>
    part.type !== 'competence' ||
    (!trait &&
      (!soft ||
        part.anyOf.some((wording) => !cannot(wording) && (known(wording) || /\bexperience\b|经验/i.test(text)))));
  const parts = condition
    ? []
    : partsOf(fair, lists)
        .filter(firm)
        .filter((part) => !(trait && part.type === 'tool' && !part.anyOf.some(known)));
  if (trait) {
    const reason = `${parts.length ? 'Part of it' : 'It'} is about ${trait}, which Second Look never scores and which may be unlawful to ask for.`;
    return { parts, leftOut: [{ text, cause: 'protected', reason }] };
  }
  return {
    parts,
    leftOut: parts.length
      ? []
      : [{ text, cause: 'not-judgeable', reason: `A resume cannot show it. ${soft ?? ''}`.trim() }],
  };
}
