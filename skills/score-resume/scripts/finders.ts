import { type Hit, spellingOf, type TextIndex } from './text-index.js';
import type { Concept, Vocabulary } from './vocabulary.js';
import { isHan } from './words.js';

/** Built once for a rubric, and run on each resume. */
export type Finder = (index: TextIndex) => Hit[];

export function anyOf(finders: readonly Finder[]): Finder {
  return (index) => finders.flatMap((find) => find(index));
}

/** The terms word for word. */
export function literally(terms: readonly string[], vocabulary: Vocabulary): Finder {
  const spellings = terms.map((term) => spellingOf(term, vocabulary));
  return (index) => spellings.flatMap(index.find);
}

/** The terms in no other form than these. */
export function exactly(terms: readonly string[], vocabulary: Vocabulary): Finder {
  const spellings = terms.map((term) => spellingOf(term, vocabulary, true));
  return (index) => spellings.flatMap(index.find);
}

export const gapBetween = (a: Hit, b: Hit): number =>
  a.text === b.text ? Math.max(a.from - b.to, b.from - a.to) : Infinity;

export const spanning = (hits: readonly Hit[]): Hit => ({
  text: hits[0]?.text ?? 0,
  from: Math.min(...hits.map(({ from }) => from)),
  to: Math.max(...hits.map(({ to }) => to)),
});

/** Words of a word list's entry may be this far apart, in any order. */
const ENTRY_REACH = 3;

function nearEachOther(finders: readonly Finder[], reach: number): Finder {
  return (index) => {
    const [first = [], ...others] = finders.map((find) => find(index));
    return first.flatMap((hit) => {
      const partners = others.map((hits) =>
        hits.find(
          (other) =>
            gapBetween(hit, other) <= (other.from < hit.from ? reach - 1 : reach) && gapBetween(hit, other) >= 0,
        ),
      );
      return partners.includes(undefined) ? [] : spanning([hit, ...(partners as Hit[])]);
    });
  };
}

/** An entry of `shownBy` or `titles`. One with a number, a small word or a sign in it is taken word for word. */
export function loosely(entry: string, vocabulary: Vocabulary, reach: number = ENTRY_REACH): Finder {
  const words = vocabulary.split(entry);
  if (
    words.length < 2 ||
    words.some((word) => isHan(word) || word.raw.length < 3 || /\d/.test(word.raw) || vocabulary.is('filler', [word]))
  )
    return literally([entry], vocabulary);
  const each = words.map((word) =>
    word.raw === 'staff' && word !== words[0]
      ? exactly(vocabulary.people, vocabulary)
      : literally([word.raw], vocabulary),
  );
  return anyOf([literally([entry], vocabulary), nearEachOther(each, reach)]);
}

export function except(finder: Finder, senses: Finder): Finder {
  return (index) => {
    const hits = finder(index);
    const others = hits.length ? senses(index) : [];
    return hits.filter((hit) => !others.some((other) => gapBetween(hit, other) < 0));
  };
}

/** A concept by any of its names, by a member of its family, or by wording that shows it. */
export function conceptFinder(concept: Concept, vocabulary: Vocabulary, depth = 0): Finder {
  const inner = (other: Concept) => conceptFinder(other, vocabulary, depth + 1);
  // Wording that is itself a concept counts under that one's other names, but what shows that one is too remote.
  const shown = (depth ? [] : concept.shownBy).map((entry) => {
    const words = vocabulary.split(entry);
    const named = vocabulary.lookUp(words, 'competence') ?? vocabulary.lookUp(words, 'tool');
    return anyOf([loosely(entry, vocabulary), ...(named && named !== concept ? [inner(named)] : [])]);
  });
  const members = depth < 2 ? concept.members.map(inner) : [];
  const product = concept.kind === 'tool' || concept.kind === 'credential';
  const names = concept.names.map((name) => (product && /^[A-Z]/.test(name) ? exactly : literally)([name], vocabulary));
  const all = anyOf([...names, ...members, ...shown]);
  return concept.otherSenses.length ? except(all, literally(concept.otherSenses, vocabulary)) : all;
}
