import type { Passage } from '../../../domain/resume.js';
import { type Dossier, jobOf } from './dossier.js';
import { gapBetween, spanning } from './finders.js';
import type { Phrase } from './phrase.js';
import type { Hit } from './text-index.js';

export interface Match {
  passage: Passage;
  hit: Hit;
  /** 1 if the passage shows the whole phrase. */
  degree: number;
}

/** A noun for the action may follow its object this closely, as in "staff management". */
const TRAILING_REACH = 2;
const PARTLY = 0.5;

function wasDone(object: Hit, verbs: readonly Hit[], { vocabulary, index }: Dossier, people: boolean): boolean {
  const reach = people ? vocabulary.scoring.actionReach - 2 : vocabulary.scoring.actionReach;
  return verbs.some((verb) => {
    const gap = gapBetween(verb, object);
    // "Team lead" and "managers" name people, and are no verbs.
    const noun = people && (gap < 0 || /(er|or)s$/i.test(index.words[verb.text]?.[verb.from]?.raw ?? ''));
    return !noun && gap <= (verb.from < object.from ? reach : people ? 0 : TRAILING_REACH);
  });
}

/** The passages in which the terms of a phrase meet. The job's title may supply a term that only narrows it down. */
export function matchesOf({ terms, action }: Phrase, dossier: Dossier): Match[] {
  const { index, passages, titles, vocabulary } = dossier;
  const found = terms.map(({ find }) => find(index));
  const inTitles = terms.map(
    ({ findTitle }, position) => new Set(position < terms.length - 1 ? findTitle(titles).map(({ text }) => text) : []),
  );
  const verbs = action && found.some((hits) => hits.length) ? action(index) : [];
  const needed = terms.length <= 2 ? terms.length : Math.ceil(terms.length * 0.6);

  return found.flatMap((hits, position) =>
    hits.flatMap((hit) => {
      const passage = passages[hit.text] as Passage;
      const near = found.map((others) =>
        others === hits ? hit : others.find((other) => gapBetween(hit, other) <= vocabulary.scoring.reach),
      );
      const count = near.filter((other, each) => other || inTitles[each]?.has(jobOf(passage) ?? -1)).length;
      const whole = spanning(near.flatMap((other) => other ?? []));
      const people = Boolean(terms.at(-1)?.people);
      const done = !action || wasDone(people ? (near.at(-1) ?? hit) : whole, verbs, dossier, people);
      const complete = count >= needed && (!people || near.at(-1));
      if (complete && done) return { passage, hit: whole, degree: 1 };
      // A mention of people, or one unknown word of several, shows nothing yet.
      const telling = people
        ? done && Boolean(action) && Boolean(near.at(-1))
        : complete || (terms[position]?.concept && terms.length === 2);
      return telling ? { passage, hit: whole, degree: PARTLY } : [];
    }),
  );
}
