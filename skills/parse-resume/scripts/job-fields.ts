import { jobSentence } from './forms.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { splitPlace } from './places.js';
import { atCommas, segmentsOf } from './segments.js';
import { bridged, cut, type Slice, trimmed } from './slice.js';
import { halves, titleLikeness } from './title-likeness.js';
import type { Unit } from './units.js';
import { HAN } from './word-list.js';

export interface JobFields {
  position?: Slice;
  name?: Slice;
  location?: Slice;
  /** A template's placeholder stands where the employer would. */
  anonymous?: boolean;
  /** Which came first, if the words themselves tell title from employer. */
  titleFirst?: boolean;
}

function candidatesOf(head: readonly Unit[], fields: JobFields, lexicon: Lexicon): Slice[] {
  const { labels, placeholders, employmentTypes } = lexicon.jobs;
  return head.flatMap((unit) => {
    const form = (label: keyof typeof labels) => labelled(unit, labels[label]);
    const [employer, position, location, project] = [
      form('employer'),
      form('position'),
      form('location'),
      form('project'),
    ];
    const blanks = placeholders.employer.mentions(unit.text);
    fields.name ??= (employer[0] ?? project[0])?.value;
    fields.position ??= position[0]?.value;
    fields.location ??= location[0]?.value;
    fields.anonymous ||= blanks.length > 0;
    const taken = [
      employer,
      position,
      location,
      project,
      form('dates'),
      blanks,
      placeholders.place.mentions(unit.text),
    ].flat();
    return segmentsOf(unit, taken).flatMap((segment) => {
      const { rest, place } = splitPlace(segment, lexicon);
      fields.location ??= place;
      const terms =
        rest &&
        /^(full[- ]?time|permanent|temporary|全职|spring|summer|fall|autumn|winter|\p{Script=Han})$/iu.test(rest.text);
      return rest && !terms && !employmentTypes['part-time'].is(rest.text) && !/^contract$/i.test(rest.text)
        ? rest
        : [];
    });
  });
}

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

/** Tells the title from the employer in a job's head. `titleFirst` settles what the words leave open. */
export function jobFieldsOf(head: readonly Unit[], titleFirst: boolean, lexicon: Lexicon): JobFields {
  const told = head.map(jobSentence).find(Boolean);
  if (told) return { position: told.position, ...withPlace(told.name, lexicon) };
  const fields: JobFields = {};
  const { jobs } = lexicon;
  let candidates = candidatesOf(head, fields, lexicon);
  const likeness = ({ text }: Slice) => titleLikeness(text, lexicon);
  const isUnit = ({ text }: Slice) =>
    jobs.unitWords.ends(text) && !jobs.organisationWords.in(text) && !jobs.legalForms.in(text);
  const best = (slices: readonly Slice[], value: (slice: Slice, index: number) => number) =>
    slices.map((slice, index) => ({ slice, value: value(slice, index) })).sort((a, b) => b.value - a.value)[0]?.slice;

  if (!fields.anonymous && !fields.name && !fields.position) {
    const holdsBoth = (parts: Slice[]) =>
      parts.some((part) => likeness(part) >= 3) && parts.some((part) => likeness(part) <= -2.5);
    const titled = best(candidates, likeness);
    // A second segment that is far away, or only names a team, is not the employer.
    const others = candidates.filter((slice) => slice !== titled && !isUnit(slice));
    const sure = others.some((slice) => likeness(slice) < 0);
    const firstLine = (slice: Slice) => slice.parts[0]?.line;
    const datesAlone =
      head.some(
        (unit) =>
          unit.dates[0]?.from === 0 &&
          others.every(
            (slice) => firstLine(slice) === firstLine(unit) && firstLine(slice) !== firstLine(titled as Slice),
          ),
      ) &&
      !sure &&
      (head[0]?.line.heading || others.every(({ text }) => text.split(' ').length > 3));
    candidates = candidates.flatMap((slice) => {
      const parts = halves(slice, lexicon);
      return (slice === titled && (!others.length || datesAlone)) || (holdsBoth(parts) && !(sure && slice === titled))
        ? parts
        : slice;
    });
  }

  const order = (index: number) => Math.min(index, 3) * 0.3;
  const wantsEmployer = !fields.anonymous && !fields.name;
  if (!fields.position) {
    const choice = best(
      candidates,
      (slice, index) =>
        likeness(slice) -
        (isUnit(slice) ? 1 : 0) +
        (titleFirst || !wantsEmployer ? -order(index) : index === 1 ? 0.3 : 0),
    );
    const lone = wantsEmployer && candidates.length === 1;
    if (
      choice &&
      (!wantsEmployer || likeness(choice) > (lone ? 0 : -2.5) || (lone && titleFirst && likeness(choice) === 0))
    )
      fields.position = choice;
  }
  const rest = candidates.filter((slice) => slice !== fields.position);
  const employer = wantsEmployer
    ? best(rest, (slice, index) => Math.min(-likeness(slice), 2) - (isUnit(slice) ? 3 : 0) - index * 1.1)
    : undefined;
  if (employer && (likeness(employer) < 3 || rest.length > 1 || !employer.text.includes(' '))) {
    const [organisation, ...units] = atCommas(employer, (after) => jobs.legalForms.is(after.split(/[ ,(]/)[0] ?? ''));
    fields.name =
      organisation && likeness(organisation) < 0 && units.some(({ text }) => jobs.unitWords.starts(text))
        ? organisation
        : employer;
  }
  if (fields.position && employer && Math.abs(likeness(fields.position) - likeness(employer)) >= 2.5)
    fields.titleFirst = candidates.indexOf(fields.position) < candidates.indexOf(employer);
  // A dash or slash may also stand inside a title or a name.
  for (const key of ['position', 'name'] as const) {
    for (const spare of rest.filter((slice) => slice !== employer)) {
      const [own, gap] = [
        fields[key],
        key === 'position' && (fields.anonymous || likeness(spare) >= 3) ? /^ [-–/] $/ : /^ \/ $/,
      ];
      if (own) fields[key] = bridged(head, own, spare, gap) ?? bridged(head, spare, own, gap) ?? own;
    }
  }
  return {
    ...fields,
    position: fields.position && withoutTerms(fields.position, lexicon),
    name: fields.name && withoutNote(fields.name),
  };
}
