import type { Lexicon } from './lexicon.js';
import { type Slice, split, trimmed } from './slice.js';
import { type Unit, unitOf } from './units.js';

/** The first row of a table, such as "From, To, Employer, Position". */
function isColumnHeads({ text, dates }: Unit, { jobs }: Lexicon): boolean {
  if (dates.length || !/\t.*\t/s.test(text)) return false;
  const cells = text.split('\t');
  const known = cells.filter((cell) => jobs.columnHeads.is(cell) || jobs.anyLabel.is(cell));
  return known.length > cells.length * 0.6;
}

/** Several entries on one line, each with dates of its own. */
function apart(unit: Unit): Unit | Unit[] {
  const entries =
    unit.dates.length > 1 && !unit.bullet ? split(unit, /; /g).map((slice) => unitOf(slice, unit.line)) : [];
  return entries.length > 1 && entries.every(({ dates, text }) => dates.length === 1 && text.length < 120)
    ? entries
    : unit;
}

/** The lines of a section without table heads, and with one entry to a line. */
export function asEntries(units: readonly Unit[], lexicon: Lexicon): Unit[] {
  return units.filter((unit) => !isColumnHeads(unit, lexicon)).flatMap(apart);
}

const OPENING =
  '^(?:I |Currently |Presently |Previously |am |was |have )*(?:work(?:ed|ing)?|serv(?:ed|ing)|employed|associated)';
const UNTIL = ',? (?:from|since|between|during) ';
const SENTENCES = [
  new RegExp(`${OPENING} as (?:an? )?(?<position>.+?) (?:at|in|with|for) (?<name>.+?)${UNTIL}`, 'di'),
  new RegExp(`${OPENING} (?:at|in|with|for) (?<name>.+?),? as (?:an? )?(?<position>.+?)${UNTIL}`, 'di'),
];

/** A job that is told as a sentence: "Worked as a clerk with Acme from 2019 to 2021". */
export function jobSentence(unit: Unit): { position: Slice; name: Slice } | undefined {
  const groups = unit.dates.length
    ? SENTENCES.map((pattern) => pattern.exec(unit.text)?.indices?.groups).find(Boolean)
    : undefined;
  const [position, name] = [groups?.position, groups?.name].map((range) => range && trimmed(unit, ...range));
  return position && name && { position, name };
}
