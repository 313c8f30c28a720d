import { anyOf, conceptFinder, type Finder, literally, loosely } from './finders.js';
import type { Concept, Kind, Vocabulary } from './vocabulary.js';
import { isHan, keyOf, type Word } from './words.js';

/** One thing that a phrase names. */
export interface Term {
  find: Finder;
  /** Finds job titles that stand for it. */
  findTitle: Finder;
  concept?: Concept;
  people?: boolean;
}

/** A piece of a requirement, such as "preparing financial statements", ready to be searched for. */
export interface Phrase {
  /** The last is the main one; those before it narrow it down. */
  terms: Term[];
  /** What must have been done with it, where that matters. */
  action?: Finder;
}

export interface Chunk {
  words: Word[];
  concept?: Concept;
}

const LONGEST_NAME = 8;
const chinese = new Intl.Segmenter('zh', { granularity: 'word' });

export const writtenAs = (words: readonly Word[]): string =>
  words.map(({ raw }) => raw).join(words.every(isHan) ? '' : ' ');

/** Cuts words into the longest names that the lists know, and single words between them. */
export function chunksOf(words: readonly Word[], kinds: readonly Kind[], vocabulary: Vocabulary): Chunk[] {
  const chunks: Chunk[] = [];
  function known(run: Word[]): Chunk | undefined {
    const ordinary =
      run.length === 1 &&
      /^\p{Ll}/u.test(run[0]?.raw ?? '') &&
      (vocabulary.ordinaryWords.has(run[0]?.raw ?? '') || (run[0]?.raw.length ?? 0) < 3);
    const concept = ordinary ? undefined : kinds.map((kind) => vocabulary.lookUp(run, kind)).find(Boolean);
    return concept ||
      (run.length > 1 &&
        (['filler', 'vague', 'plainVerbs', 'people'] as const).some((list) => vocabulary.is(list, run)))
      ? { words: run, concept }
      : undefined;
  }
  for (let at = 0; at < words.length; ) {
    const runs = Array.from({ length: Math.min(LONGEST_NAME, words.length - at) }, (_, extra) =>
      words.slice(at, at + extra + 1),
    ).reverse();
    const han = runs.find((run) => run.every(isHan));
    const length = han ? ([...chinese.segment(writtenAs(han))][0]?.segment.length ?? 1) : 1;
    const chunk = runs.map(known).find(Boolean) ?? { words: words.slice(at, at + length) };
    chunks.push(chunk);
    at += chunk.words.length;
  }
  return chunks;
}

function termOf({ words, concept }: Chunk, orSimilar: boolean, vocabulary: Vocabulary): Term {
  const people = !concept && vocabulary.is('people', words);
  const alike = concept && orSimilar ? concept.families : [];
  // The same name may be a family of tools as well as a kind of work.
  const twin = concept && vocabulary.lookUp(words, concept.kind === 'competence' ? 'tool' : 'competence');
  const concepts = [
    ...(concept ? [concept] : []),
    ...alike,
    ...(twin && concept.kind !== 'field' && concept.kind !== 'credential' ? [twin] : []),
  ];
  const find = concepts.length
    ? anyOf(concepts.map((each) => conceptFinder(each, vocabulary)))
    : literally([writtenAs(words)], vocabulary);
  const titles = concepts.flatMap((each) => each.titles).map((title) => loosely(title, vocabulary, 2));
  return {
    find,
    findTitle: anyOf([concept?.titles.length ? literally(concept.names, vocabulary) : find, ...titles]),
    concept,
    people,
  };
}

export interface Reading {
  kinds: readonly Kind[];
  orSimilar?: boolean;
  /** For years of a kind of work, "managing" is part of what is asked. */
  keepManaging?: boolean;
}

export function phraseOf(
  text: string,
  { kinds, orSimilar = false, keepManaging }: Reading,
  vocabulary: Vocabulary,
): Phrase {
  const { is, split, actions } = vocabulary;
  const words = split(text);
  const meant = words.filter((word) => !is('filler', [word]));
  const term = (chunk: Chunk) => termOf(chunk, orSimilar, vocabulary);
  const [whole] = [words, meant]
    .map((run) => chunksOf(run, kinds, vocabulary))
    .filter((chunks) => chunks.length === 1 && chunks[0]?.concept);
  if (whole) return { terms: whole.map(term) };

  const chunks = chunksOf(words, kinds, vocabulary).filter((chunk) => chunk.concept || !is('filler', chunk.words));
  const aboutPeople =
    is('people', chunks.at(-1)?.words ?? []) ||
    (chunks.length > 2 &&
      is('people', chunks.at(-2)?.words ?? []) &&
      actions.some(({ asks }) => asks.has(keyOf(chunks.at(-1)?.words ?? []))));
  const actionOf = (chunk: Chunk) =>
    actions
      .filter(({ asks, withPeople }) => asks.has(keyOf(chunk.words)) && (aboutPeople || !withPeople))
      .sort((a, b) => Number(b.withPeople) - Number(a.withPeople))[0];
  // The verb comes first, or last as in "menu development".
  const verb =
    chunks.length > 1
      ? [chunks[0], chunks.at(-1)].find(
          (chunk) => chunk && actionOf(chunk) && (chunk === chunks[0] || !chunk.concept || aboutPeople),
        )
      : undefined;
  const action = verb && actionOf(verb);
  const things = chunks.filter((chunk) => chunk !== verb);
  const managing = (chunk: Chunk) => keepManaging && chunk.concept?.titles.length;
  const plain = (chunk: Chunk, index: number) =>
    is('plainVerbs', chunk.words) && !managing(chunk) && (index === 0 || index === things.length - 1);
  const kept = (chunk: Chunk) => aboutPeople && chunk === things.at(-1) && (action || things.length > 1);
  const named = things.filter((chunk, index) => kept(chunk) || !plain(chunk, index));
  const telling = named.filter((chunk) => kept(chunk) || !is('vague', chunk.words));
  const terms = [telling, named, things, [{ words }]].find((list) => list.length) as Chunk[];
  const anyPeople: Term = { find: literally(vocabulary.people, vocabulary), findTitle: () => [], people: true };
  return {
    terms: terms.map((chunk) => (kept(chunk) ? anyPeople : term(chunk))),
    action: action && literally(action.verbs, vocabulary),
  };
}
