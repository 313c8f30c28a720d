import { jobSentence } from './forms.js';
import { type JobFields, statedIn } from './job-segments.js';
import type { Lexicon } from './lexicon.js';
import { splitPlace } from './places.js';
import { atCommas } from './segments.js';
import { bridged, cut, type Slice, trimmed } from './slice.js';
import { halves, titleLikeness } from './title-likeness.js';
import type { Unit } from './units.js';
import { HAN } from './word-list.js';

/** Without a note on hours or terms, which the job's type keeps. */
function withoutTerms(position: Slice, { jobs }: Lexicon): Slice {
  const note = /\s*\(([^()]*)\)$/.exec(position.text);
  const terms =
    note?.[1] &&
    !HAN.test(note[1]) &&
    (/hours|full[- ]?time|remote/i.test(note[1]) ||
      Object.values(jobs.employmentTypes).some((list) => list.is(note[1] as string)));
  return terms && note.index > 0 ? trimmed(position, 0, note.index) : position;
}

/** Without a description in brackets, as in "Acme (a startup of eight people)". */
function withoutNote(name: Slice): Slice {
  const note = /\s*\(([^()]*)\)$/.exec(name.text);
  return note?.index && (note[1]?.split(' ').length ?? 0) + (note[1]?.match(/\p{Script=Han}/gu)?.length ?? 0) / 2 > 3
    ? cut(name, 0, note.index)
    : name;
}

function withPlace(employer: Slice, lexicon: Lexicon): Pick<JobFields, 'name' | 'location'> {
  const { rest, place } = splitPlace(employer, lexicon);
  return { name: rest ?? employer, location: rest && place };
}

const isTeam = ({ text }: Slice, { jobs }: Lexicon) =>
  jobs.unitWords.ends(text) && !jobs.organisationWords.in(text) && !jobs.legalForms.in(text);

const best = (slices: readonly Slice[], value: (slice: Slice, index: number) => number) =>
  slices.map((slice, index) => ({ slice, value: value(slice, index) })).sort((a, b) => b.value - a.value)[0]?.slice;

/** What the steps below share about one job's head. */
interface Telling {
  head: readonly Unit[];
  lexicon: Lexicon;
  likeness(slice: Slice): number;
}

/** Cuts in two each segment that holds both the title and the employer. */
function parted(candidates: readonly Slice[], { head, lexicon, likeness }: Telling): Slice[] {
  const holdsBoth = (parts: Slice[]) =>
    parts.some((part) => likeness(part) >= 3) && parts.some((part) => likeness(part) <= -2.5);
  const titled = best(candidates, likeness);
  // A second segment that is far away, or only names a team, is not the employer.
  const others = candidates.filter((slice) => slice !== titled && !isTeam(slice, lexicon));
  const sure = others.some((slice) => likeness(slice) < 0);
  const firstLine = (slice: Slice | undefined) => slice?.parts[0]?.line;
  const holdsOthers = (unit: Unit) =>
    others.every((slice) => firstLine(slice) === firstLine(unit) && firstLine(slice) !== firstLine(titled));
  const datesAlone =
    !sure &&
    head.some((unit) => unit.dates[0]?.from === 0 && holdsOthers(unit)) &&
    (head[0]?.line.heading || others.every(({ text }) => text.split(' ').length > 3));
  return candidates.flatMap((slice) => {
    if (slice === titled && sure) return slice;
    const parts = halves(slice, lexicon);
    return (slice === titled && (!others.length || datesAlone)) || holdsBoth(parts) ? parts : slice;
  });
}

function titleAmong(
  candidates: readonly Slice[],
  wantsEmployer: boolean,
  titleFirst: boolean,
  { lexicon, likeness }: Telling,
): Slice | undefined {
  const byOrder = (index: number) => (titleFirst || !wantsEmployer ? -Math.min(index, 3) * 0.3 : index === 1 ? 0.3 : 0);
  const choice = best(
    candidates,
    (slice, index) => likeness(slice) - (isTeam(slice, lexicon) ? 1 : 0) + byOrder(index),
  );
  if (!choice || !wantsEmployer) return choice;
  const fits =
    candidates.length > 1 ? likeness(choice) > -2.5 : likeness(choice) > 0 || (titleFirst && likeness(choice) === 0);
  return fits ? choice : undefined;
}

/** "Acme" of "Acme, Department of Sales". */
function withoutTeam(employer: Slice, { lexicon: { jobs }, likeness }: Telling): Slice {
  const [organisation, ...teams] = atCommas(employer, jobs.legalForms);
  return organisation && likeness(organisation) < 0 && teams.some(({ text }) => jobs.unitWords.starts(text))
    ? organisation
    : employer;
}

/** A dash or slash may also stand inside a title or a name, so that a spare segment beside one is part of it. */
function rejoin(fields: JobFields, spares: readonly Slice[], { head, likeness }: Telling): void {
  for (const key of ['position', 'name'] as const) {
    for (const spare of spares) {
      const own = fields[key];
      const gap = key === 'position' && (fields.anonymous || likeness(spare) >= 3) ? /^ [-–/] $/ : /^ \/ $/;
      if (own) fields[key] = bridged(head, own, spare, gap) ?? bridged(head, spare, own, gap) ?? own;
    }
  }
}

/** Tells the title from the employer in a job's head. `titleFirst` settles what the words leave open. */
export function jobFieldsOf(head: readonly Unit[], titleFirst: boolean, lexicon: Lexicon): JobFields {
  const told = head.map(jobSentence).find(Boolean);
  if (told) return { position: told.position, ...withPlace(told.name, lexicon) };
  const likeness = ({ text }: Slice) => titleLikeness(text, lexicon);
  const telling = { head, lexicon, likeness };
  const { fields, segments } = statedIn(head, lexicon);
  const wantsEmployer = !fields.anonymous && !fields.name;
  const candidates = wantsEmployer && !fields.position ? parted(segments, telling) : segments;

  fields.position ??= titleAmong(candidates, wantsEmployer, titleFirst, telling);
  const rest = candidates.filter((slice) => slice !== fields.position);
  const employer = wantsEmployer
    ? best(rest, (slice, index) => Math.min(-likeness(slice), 2) - (isTeam(slice, lexicon) ? 3 : 0) - index * 1.1)
    : undefined;
  if (employer && (likeness(employer) < 3 || rest.length > 1 || !employer.text.includes(' ')))
    fields.name = withoutTeam(employer, telling);
  if (fields.position && employer && Math.abs(likeness(fields.position) - likeness(employer)) >= 2.5)
    fields.titleFirst = candidates.indexOf(fields.position) < candidates.indexOf(employer);
  rejoin(
    fields,
    rest.filter((slice) => slice !== employer),
    telling,
  );
  return {
    ...fields,
    position: fields.position && withoutTerms(fields.position, lexicon),
    name: fields.name && withoutNote(fields.name),
  };
}
