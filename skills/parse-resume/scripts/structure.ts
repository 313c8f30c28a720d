import type { Reading } from '../../../domain/reading.js';
import { degreesIn } from './degrees.js';
import { studiesOf } from './education.js';
import { type Job, jobsOf } from './jobs.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { type Part, partsOf } from './sections.js';
import type { Slice } from './slice.js';
import type { Study } from './study.js';
import type { Unit } from './units.js';

export interface Structure {
  parts: Part[];
  jobs: Job[];
  studies: Study[];
  /** What belongs to no job and no degree, by the section that it stands in. */
  loose: { part: Part; slices: Slice[] }[];
  /** From an outline: the name, if it is not left to the rules. */
  name?: Slice;
  /** From an outline: lines that are blinded as personal details, whichever job or degree they were given to. */
  personal?: ReadonlySet<number>;
}

/** A degree that stands among the jobs, as on a single timeline or under a misplaced heading. */
function isStudy({ head }: Job, { schooling, jobs }: Lexicon): boolean {
  const text = head.map((unit) => unit.text).join('\t');
  const degree = degreesIn(text, schooling).some(({ ambiguous, level }) => !ambiguous && level !== 'vocational');
  return (
    degree &&
    schooling.institutionWords.in(text) &&
    !text.split(/[\t,|]| [-–] /).some((field) => jobs.titleWords.ends(field.trim()))
  );
}

/** Without a heading to vouch for it, a job needs dates and a title. */
function isPlainlyAJob({ dates, position, name, anonymous }: Job, { jobs }: Lexicon): boolean {
  return Boolean(
    dates && dates.kind !== 'point' && position && (name || anonymous) && jobs.titleWords.in(position.text),
  );
}

/** Forms state the school among the personal details; other resumes name a degree in passing. */
function strayStudies(units: readonly Unit[], lexicon: Lexicon): Study[] {
  const { institution, degree, area } = lexicon.jobs.labels;
  const form = units.filter((unit) => [institution, degree, area].some((list) => labelled(unit, list, true).length));
  if (form.length)
    return studiesOf(
      form.map((unit) => ({ ...unit, dates: [] })),
      lexicon,
    ).slice(0, 1);
  const sure = ({ text }: Unit) =>
    text.length < 200 && degreesIn(text, lexicon.schooling).some(({ ambiguous }) => !ambiguous);
  const schools = (unit: Unit | undefined) =>
    unit !== undefined && unit.text.length < 200 && lexicon.schooling.institutionWords.in(unit.text);
  const lines = units.filter(
    (unit, index) =>
      (sure(unit) && [-1, 0, 1].some((step) => schools(units[index + step]))) ||
      (schools(unit) && [units[index - 1], units[index + 1]].some((other) => other && sure(other))),
  );
  return studiesOf(lines, lexicon).filter((study) => study.institution && study.studyType);
}

export function structureOf(reading: Reading, lexicon: Lexicon): Structure {
  const parts = partsOf(reading, lexicon);
  const structure: Structure = { parts, jobs: [], studies: [], loose: [] };
  const headed = parts.some(({ section, units }) => section === 'work' && units.some(({ dates }) => dates.length));

  for (const [index, part] of parts.entries()) {
    const { section, units } = part;
    // Where the jobs have a heading, only what goes on from it, or stands under none, may hold more.
    const mayHoldJobs =
      part.unknown ||
      /summary|skills|personal/.test(section) ||
      (section === 'other' && lexicon.headings.withinAJob.ends(part.heading));
    const searched = headed
      ? part.unknown && (section === 'header' || parts[index - 1]?.section === 'work')
      : mayHoldJobs;
    const found = section === 'work' || searched ? jobsOf(part, lexicon) : undefined;
    const [degrees, others] = [true, false].map(
      (wanted) => found?.jobs.filter((job) => isStudy(job, lexicon) === wanted) ?? [],
    ) as [Job[], Job[]];
    const first = section === 'work' ? 0 : others.findIndex((job) => isPlainlyAJob(job, lexicon));
    const jobs =
      first < 0
        ? []
        : others
            .slice(first)
            .filter(({ position, name, anonymous, dates }) => position || name || anonymous || dates?.kind !== 'point');
    const studies = studiesOf(section === 'education' ? units : degrees.flatMap(({ head }) => head), lexicon);
    structure.jobs.push(...jobs);
    structure.studies.push(...studies);
    const used = new Set(
      [...jobs, ...studies].flatMap(({ head, body }) => [...head, ...body].map((slice) => slice.parts[0]?.line)),
    );
    structure.loose.push({ part, slices: units.filter((unit) => !used.has(unit.parts[0]?.line)) });
  }
  if (!structure.studies.length) {
    const elsewhere = parts.filter(({ section }) => section !== 'work' && section !== 'references');
    structure.studies.push(
      ...strayStudies(
        elsewhere.flatMap(({ units }) => units),
        lexicon,
      ),
    );
  }
  return structure;
}
