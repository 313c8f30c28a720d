import type { Line } from '../../../../domain/reading.js';
import { degreesIn } from '../degrees.js';
import { asHeading } from '../headings.js';
import { jobFieldsOf } from '../job-fields.js';
import { type Job, typeOf } from '../jobs.js';
import type { Lexicon } from '../lexicon.js';
import { isAboutThePerson } from '../passages.js';
import { linesIn, type Part } from '../sections.js';
import { cut, linesOf, overlaps, type Slice, sliceOfLine } from '../slice.js';
import type { Structure } from '../structure.js';
import { type Study, withStanding } from '../study.js';
import { type Unit, unitOf } from '../units.js';
import { holdsLine, type Plan, type Planned, spansIn } from './plan.js';

type Text = Pick<Study, 'head' | 'body'>;

const firstLineOf = (slice: Slice) => slice.parts[0]?.line ?? 0;

/** The stretches of a paragraph whose lines are wanted. */
function kept(unit: Unit, wanted: (line: number) => boolean, lines: readonly Line[]): Unit[] {
  if (linesOf(unit).every(wanted)) return [unit];
  const stretches: [number, number][] = [];
  unit.parts.forEach(({ line, at, start, end }, index) => {
    if (!wanted(line)) return;
    const goesOn = index > 0 && wanted(unit.parts[index - 1]?.line ?? line);
    stretches.push([(goesOn ? stretches.pop()?.[0] : undefined) ?? at, at + end - start]);
  });
  return stretches.map((range) => cut(unit, ...range)).map((slice) => unitOf(slice, lines[firstLineOf(slice)] as Line));
}

/** The lines that hold its fields. Of a line that it shares, it gets what lies between the others' fields. */
function headOf(entry: Planned, entries: readonly Planned[], lines: readonly Line[]): Unit[] {
  const spans = spansIn(entry);
  const foreign = entries.filter((other) => other !== entry).flatMap(spansIn);
  const numbers = [...new Set(spans.map(({ line }) => line))].sort((a, b) => a - b);
  return numbers.map((number) => {
    const line = lines[number] as Line;
    const own = spans.filter((span) => span.line === number);
    const others = foreign.filter((span) => span.line === number && !own.some((mine) => overlaps(mine, span)));
    const before = others.filter(({ end }) => own.every(({ start }) => end <= start)).map(({ end }) => end);
    const after = others.filter(({ start }) => own.every(({ end }) => start >= end)).map(({ start }) => start);
    return unitOf(cut(sliceOfLine(line, number), Math.max(0, ...before), Math.min(line.text.length, ...after)), line);
  });
}

function jobOf(entry: Planned, text: Text, parts: readonly Part[], lexicon: Lexicon): Job {
  const { what: position, where: name, dates } = entry;
  const part = parts.findLast(({ units: [unit] }) => unit && firstLineOf(unit) <= firstLineOf(text.head[0] ?? unit));
  const { location } = jobFieldsOf(text.head, true, lexicon);
  const taken = location?.parts.some((span) => spansIn(entry).some((other) => overlaps(span, other)));
  const employmentType =
    typeOf(text, part?.heading ?? '', lexicon) ?? (part?.section === 'volunteer' ? 'volunteer' : undefined);
  return { ...text, position, name, dates, location: taken ? undefined : location, employmentType };
}

function studyOf({ what, where, field, dates }: Planned, text: Text, lexicon: Lexicon): Study {
  const [named] = degreesIn(what?.text ?? '', lexicon.schooling);
  const beside = text.head.flatMap((unit) => degreesIn(unit.text, lexicon.schooling)).find((each) => !each.ambiguous);
  const level = (named ?? beside)?.level;
  return withStanding({ ...text, studyType: what, institution: where, area: field, dates, level }, lexicon);
}

/** Deals the document's lines out to the plan's jobs and degrees. What none of them takes stays in its section. */
export function restructured(plan: Plan, lines: readonly Line[], rules: Structure, lexicon: Lexicon): Structure {
  const { parts } = rules;
  const entries = [...plan.jobs, ...plan.degrees];
  const heads = new Set(entries.flatMap(spansIn).map(({ line }) => line));
  const placed = linesIn(parts);
  // The rules may have taken a line of a job for a heading.
  const passedOver = lines
    .flatMap((line, index) => (line.furniture || placed.has(index) ? [] : unitOf(sliceOfLine(line, index), line)))
    .filter((unit) => !asHeading(unit, lexicon)?.sure);
  const units = [...parts.flatMap((part) => (part.section === 'references' ? [] : part.units)), ...passedOver];
  const textOf = (entry: Planned): Text => ({
    head: headOf(entry, entries, lines),
    body: units
      .flatMap((unit) => kept(unit, (line) => holdsLine(entry, line) && !heads.has(line), lines))
      .sort((a, b) => firstLineOf(a) - firstLineOf(b)),
  });

  const studies = plan.degrees.length
    ? plan.degrees.map((entry) => studyOf(entry, textOf(entry), lexicon))
    : rules.studies;
  const studied = new Set(plan.degrees.length ? [] : studies.flatMap(({ head, body }) => [...head, ...body]));
  const isFree = (line: number) => !entries.some((entry) => holdsLine(entry, line));
  return {
    parts,
    name: plan.name,
    jobs: plan.jobs.map((entry) => jobOf(entry, textOf(entry), parts, lexicon)),
    studies,
    loose: rules.loose.map(({ part, slices }) => ({
      part,
      slices: part.units
        .filter((unit) => slices.includes(unit) || !studied.has(unit))
        .flatMap((unit) => kept(unit, isFree, lines)),
    })),
    personal: new Set(
      rules.loose.flatMap(({ part, slices }) => (isAboutThePerson(part.section) ? slices.flatMap(linesOf) : [])),
    ),
  };
}
