import { chunksOf } from './chunks.js';
import type { Concept, Kind, Vocabulary } from './vocabulary.js';

function conceptsIn(texts: readonly string[], kind: Kind, vocabulary: Vocabulary): Concept[] {
  return texts.flatMap((text) =>
    chunksOf(vocabulary.split(text), [kind], vocabulary).flatMap(({ concept }) => concept ?? []),
  );
}

export const suitesOf = (texts: readonly string[], vocabulary: Vocabulary): Concept[] =>
  conceptsIn(texts, 'tool', vocabulary).flatMap(({ suites }) => suites);

/** What "or similar" admits: the family that has most of the things named, and has them nearest its head. */
export function familyOf(texts: readonly string[], kind: Kind, vocabulary: Vocabulary): Concept[] {
  const named = conceptsIn(texts, kind, vocabulary);
  const held = (family: Concept) => named.filter((concept) => concept === family || family.members.includes(concept));
  const place = (family: Concept) => Math.min(...held(family).map((concept) => family.members.indexOf(concept)));
  const families = [...new Set(named.flatMap((concept) => concept.families))];
  return families.sort((a, b) => held(b).length - held(a).length || place(a) - place(b)).slice(0, 1);
}

/**
 * The narrow competences that a requirement describes in its own words: "pitched stories" is media relations.
 * Whole occupations are left out, since one of their tasks does not stand for them.
 */
export function describedIn(text: string, vocabulary: Vocabulary): Concept[] {
  const own = chunksOf(vocabulary.split(text), ['competence'], vocabulary);
  if (own.some(({ concept, words }) => concept && (words.length > 1 || own.length === 1))) return [];

  const stems = new Set(vocabulary.split(text).map(({ stem }) => stem));
  const isUsed = (entry: string) => entry.includes(' ') && vocabulary.split(entry).every(({ stem }) => stems.has(stem));
  return vocabulary.competences.filter(
    ({ names, shownBy, titles }) => !titles.length && (names.some(isUsed) || shownBy.some(isUsed)),
  );
}
