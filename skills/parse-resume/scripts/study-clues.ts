import type { DegreeLevel } from '../../../domain/resume.js';
import type { Dates } from './dates.js';
import { degreesIn } from './degrees.js';
import { institutionIn } from './institutions.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { splitPlace } from './places.js';
import { segmentsOf } from './segments.js';
import { cut, type Slice, split, trimmed, without } from './slice.js';
import type { Unit } from './units.js';
import { HAN, type WordList } from './word-list.js';

export type Clue = { at: Slice } & (
  | { type: 'degree'; level: DegreeLevel }
  | { type: 'institution' | 'area' | 'other' }
  | { type: 'dates'; dates: Dates }
);

const AREA_LEAD = /^(?:(?:degree|with a|double) )*(?:in|of|major(?:ing|ed)?(?: in)?:?) /i;
export const placeOf = ({ parts: [first] }: Slice): number => (first ? first.line * 1e4 + first.start : 0);

function restClues(slice: Slice, afterDegree: boolean, lexicon: Lexicon): Clue[] {
  const { rest } = splitPlace(slice, lexicon);
  const [first] = rest
    ? split(
        rest,
        /\b(?:C?GPA|Minor|Cum Laude|Summa|Magna|with (?:honou?rs|distinction)|expected|from$|at$)\b.*|[;(].*/gi,
      )
    : [];
  if (
    !first ||
    !/\p{L}{2}/u.test(first.text) ||
    lexicon.schooling.details.starts(first.text) ||
    lexicon.schooling.unfinished.starts(first.text) ||
    lexicon.jobs.labels.dates.is(first.text)
  )
    return [];
  const lead = AREA_LEAD.exec(first.text)?.[0].length ?? 0;
  const isArea = lead > 0 || afterDegree || lexicon.schooling.subjects.in(first.text) || /专业$/.test(first.text);
  const [area, ...others] = isArea ? split(cut(first, lead), /, (?!.*(?:and|&) )|专业$/g) : [first];
  return area
    ? [{ type: isArea ? 'area' : 'other', at: area }, ...others.map((at): Clue => ({ type: 'other', at }))]
    : [];
}

function segmentClues(segment: Slice, lexicon: Lexicon): Clue[] {
  const degrees = degreesIn(segment.text, lexicon.schooling).filter(
    ({ from, level, ambiguous }) =>
      !ambiguous ||
      level === 'vocational' ||
      /(^|[,(:.] ?|\b(a|an|school|college|university) )$/i.test(segment.text.slice(0, from)),
  );
  const clues = degrees.map(({ from, to, level }): Clue => {
    // "Teacher Certification" is the whole name of that qualification.
    const named =
      level === 'vocational' &&
      from < 40 &&
      !/[,:]/.test(segment.text.slice(0, from)) &&
      !lexicon.schooling.institutionWords.in(segment.text.slice(0, from));
    return { type: 'degree', level, at: cut(segment, named ? 0 : from, to) };
  });
  const first = clues[0]?.at;
  const rests = without(
    segment,
    degrees.map(({ to }, index) => ({ from: to - (clues[index] as Clue).at.text.length, to })),
  );
  for (const rest of rests) {
    const afterDegree = Boolean(first && placeOf(rest) > placeOf(first));
    const range = lexicon.schooling.unfinished.is(rest.text) ? undefined : institutionIn(rest, afterDegree, lexicon);
    if (range) clues.push({ type: 'institution', at: trimmed(rest, range.from, range.to) });
    for (const piece of without(rest, range ? [range] : []))
      clues.push(...restClues(piece, afterDegree && placeOf(piece) === placeOf(rest), lexicon));
  }
  return clues;
}

/** The degrees, schools, fields and dates in a line, from left to right. */
export function cluesIn(unit: Unit, lexicon: Lexicon): Clue[] {
  const { labels, placeholders } = lexicon.jobs;
  const form = (list: WordList) => labelled(unit, list, HAN.test(unit.text));
  const schools = form(labels.institution);
  const areas = form(labels.area);
  const degrees = form(labels.degree);
  const taken = [
    ...schools,
    ...areas,
    ...degrees,
    ...labelled(unit, labels.dates),
    ...placeholders.place.mentions(unit.text),
  ];
  const clues: Clue[] = [
    ...schools.map(({ value }): Clue => ({ type: 'institution', at: value })),
    ...areas.map(({ value }): Clue => ({ type: 'area', at: value })),
    ...degrees.flatMap(({ value }) => segmentClues(value, lexicon)),
    ...unit.dates.map((dates): Clue => ({ type: 'dates', dates, at: cut(unit, dates.from, dates.to) })),
    ...segmentsOf(unit, taken).flatMap((segment) => segmentClues(segment, lexicon)),
  ];
  return clues.sort((a, b) => placeOf(a.at) - placeOf(b.at));
}
