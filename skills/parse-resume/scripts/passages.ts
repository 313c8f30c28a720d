import { escaped } from '../../../domain/patterns.js';
import type { Passage, Section } from '../../../domain/resume.js';
import { emailsIn, linksIn } from './contact.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { emptyAt, type Mention, mentionsOf, type Range } from './mentions.js';
import { phonesIn } from './phones.js';
import { type Slice, spansOf, split, textOf, without } from './slice.js';

export type Place = Pick<Passage, 'section' | 'entry' | 'head'>;

const SENTENCE_END =
  /(?<=[a-z\d)%]{2}[.!?])(?<!\b(?:Sr|Jr|St|Dr|Mr|Ms|Mrs|Inc|Co|Ltd|vs|No|approx|Dept|Univ)\.)\s+(?=\p{Lu})|(?<=[a-z]{3}\.)(?=[A-Z][a-z]{2,} )|(?<=[。!])|\s?[•➢]\s?|\s\*(?=\p{Lu})/gu;
/** Most passages are one sentence, which this tells far sooner. */
const MAY_GO_ON = /[.!?][\sA-Z]|[。!•➢*]/;
const AGE =
  /\b\d\d[ -]years?[ -]old\b|\baged? \d\d\b|\d\d ?周?岁|\b(?:born|at the age of) (?:in |on )?[\w ,./-]{0,14}\d/gi;
const STREET =
  /\b\d{1,5} (?:\p{Lu}\p{L}+ ){1,3}(?:St|Street|Rd|Road|Ave|Avenue|Lane|Drive|Way|Blvd|Court|Place)\b[^|\t·•]*/gu;
const CELL = /[^\t|,·•/;]+(\/(him|her|them))?/gi;
/** A longer run of text is cut at its commas, so that two terms in it cannot be far apart. */
const LONGEST_PASSAGE = 420;

function shortened(sentence: Slice): Slice[] {
  if (sentence.text.length <= LONGEST_PASSAGE) return [sentence];
  const stretches = mentionsOf(/.{120,300}[,;]|.{120,300} |.{300}/g, sentence.text);
  return without(
    sentence,
    stretches.map(({ to }) => emptyAt(to)),
  );
}

const sentencesOf = (slice: Slice) => (MAY_GO_ON.test(slice.text) ? split(slice, SENTENCE_END) : [slice]);

export const isAboutThePerson = (section: Section): boolean =>
  section === 'header' || section === 'personal' || section === 'other';

/**
 * Makes passages for the scorer, with the person's names, contact details and personal attributes cut out.
 * `opening` may be a name, and is withheld only where it stands.
 */
export function blindPassages(
  { names, opening, personal }: { names: readonly Slice[]; opening?: Slice; personal?: ReadonlySet<number> },
  { people, jobs }: Lexicon,
): (slice: Slice, place: Place) => Passage[] {
  const spelled = names.map((name) => ({
    name,
    distinct: /[\s\p{Script=Han}]/u.test(name.text),
    pattern: new RegExp(`(?<![A-Za-z])${escaped(name.text).replace(/\s+/g, '\\s*')}(?![A-Za-z])`, 'gi'),
  }));
  // A Mr Cook may also be a cook.
  const nameWords = names
    .flatMap(({ text }) => text.match(/\p{Script=Latin}{2,}/gu) ?? [])
    .filter((word) => !jobs.titleWords.is(word))
    .map((word) => word.charAt(0).toUpperCase() + (/\p{Ll}/u.test(word) ? word.slice(1) : word.slice(1).toLowerCase()));
  const loneName = new RegExp(`(?<!\\p{L})(?:${nameWords.join('|') || '(?!)'})(?!\\p{L})`, 'gu');
  function toPassage(slice: Slice, place: Place): Passage {
    const text = textOf(slice);
    const lone = mentionsOf(loneName, text).map(({ from, to }): [number, number] => [from, to]);
    return { text, spans: spansOf(slice), ...place, ...(lone.length && { names: lone }) };
  }
  const holds = ({ parts }: Slice, name: Slice) =>
    parts.some(({ line, start }) => name.parts.some((part) => part.line === line && part.start >= start));
  const withheld = [...names, ...(opening ? [opening] : [])].flatMap(({ parts }) => parts);

  const isPrivate = ({ text }: Mention) => people.privateValues.is(text.trim()) || people.privateLabels.is(text.trim());

  function privateRanges(slice: Slice, { section }: Place): Range[] {
    const { text } = slice;
    const aboutThePerson = isAboutThePerson(section) || slice.parts.some(({ line }) => personal?.has(line));
    const ranges: Range[] = labelled(slice, people.privateLabels, aboutThePerson);
    ranges.push(...linksIn(text), ...emailsIn(text));
    if (/\d/.test(text)) ranges.push(...mentionsOf(AGE, text));
    if (aboutThePerson) ranges.push(...mentionsOf(CELL, text).filter(isPrivate), ...mentionsOf(STREET, text));
    if (aboutThePerson || text.length < 60) ranges.push(...phonesIn(text));
    for (const { name, distinct, pattern } of spelled)
      if (distinct || holds(slice, name)) ranges.push(...mentionsOf(pattern, text));
    return ranges;
  }

  return (slice, place) => {
    if (
      place.section === 'references' ||
      slice.parts.every((part) =>
        withheld.some(({ line, start, end }) => line === part.line && start <= part.start && end >= part.end),
      )
    )
      return [];
    const passages: Passage[] = [];
    for (const piece of without(slice, privateRanges(slice, place)))
      for (const sentence of place.head ? [piece] : sentencesOf(piece))
        for (const passage of shortened(sentence)) passages.push(toPassage(passage, place));
    return passages;
  };
}
