import { EmploymentType } from '../../../domain/resume.js';
import { type Entry, entriesOf } from './job-entries.js';
import { jobFieldsOf } from './job-fields.js';
import type { JobFields } from './job-segments.js';
import type { Lexicon } from './lexicon.js';
import type { Part } from './sections.js';
import { bridged, type Slice } from './slice.js';
import { titleLikeness } from './title-likeness.js';
import { HAN } from './word-list.js';

export interface Job extends Entry, JobFields {
  employmentType?: EmploymentType;
}

const startOf = (slice: Slice | undefined) => slice?.parts[0]?.line ?? Number.NaN;

/** Whether the second job lies within the dates of the first. */
function spans(outer: Job | undefined, inner: Job | undefined): boolean {
  const [a, b] = [outer?.dates, inner?.dates];
  return Boolean(a?.start && b?.start && a.start <= b.start && (b.end ?? '9') <= `${a.end ?? '9'}z`);
}

/** Several roles under one employer: the employer stands once, above the first, perhaps with dates of its own. */
function withSharedEmployers(jobs: readonly Job[], lexicon: Lexicon): Job[] {
  let banner: Job | undefined;
  return jobs.flatMap((job, index) => {
    const next = jobs[index + 1];
    const above = startOf(job.name) < startOf(job.position);
    const lone = !(job.name && job.position) && !job.anonymous ? (job.name ?? job.position) : undefined;
    const heads = job.name
      ? !next?.name && job.body.length <= 1
      : !job.body.length && spans(job, next) && titleLikeness(lone?.text ?? '', lexicon) <= 0;
    if (lone && next?.position && heads) {
      banner = { ...job, name: lone, position: undefined };
      return [];
    }
    // Under a banner, what follows a title on its line is the team.
    const team =
      banner &&
      job.name &&
      job.position &&
      startOf(job.name) === startOf(job.position) &&
      titleLikeness(job.name.text, lexicon) >= -3 &&
      !lexicon.jobs.legalForms.in(job.name.text);
    const whole =
      team && (banner?.position ? banner.position.text.includes(',') : spans(banner, job))
        ? bridged(job.head, job.position as Slice, job.name as Slice, /^, $/)
        : undefined;
    if (whole) return { ...job, position: whole, name: banner?.name };
    if (job.name || job.anonymous) banner = above ? job : undefined;
    return job.name || !job.position ? job : { ...job, name: banner?.name, location: job.location ?? banner?.location };
  });
}

export function typeOf({ head }: Entry, heading: string, { jobs }: Lexicon): EmploymentType | undefined {
  // "Contract Manager" and "Volunteer Coordinator" name the subject of the work, not its terms.
  const text = head
    .map((unit) => unit.text)
    .join('\t')
    .replace(
      /\b(contracts?|volunteer|student|intern(ship)?|reserve) (manag|admin|coordinat|special|servic|affair|advis|analy|program|bank|success|loan|recruit)/gi,
      '',
    );
  const hours = Number(/(\d+) (?:hours|hrs)(?: per |\/| a )w/i.exec(text)?.[1]);
  const stated = EmploymentType.options.find((type) => jobs.employmentTypes[type].in(text));
  return (
    stated ??
    (hours < 30 ? 'part-time' : /^(internships?( experience)?|实习经.)$/.test(heading) ? 'internship' : undefined)
  );
}

/** The jobs in a part, and the text before the first of them. */
export function jobsOf({ units, heading }: Part, lexicon: Lexicon): { lead: Slice[]; jobs: Job[] } {
  const { lead, entries } = entriesOf(units, lexicon);
  const usual = !units.some(({ text }) => HAN.test(text));
  const first = entries.map(({ head }) => jobFieldsOf(head, usual, lexicon));
  const votes = first.reduce((sum, { titleFirst }) => sum + (titleFirst === undefined ? 0 : titleFirst ? 1 : -1), 0);
  const titleFirst = votes ? votes > 0 : usual;
  const jobs = entries.map((entry, index) => ({
    ...entry,
    ...(titleFirst === usual ? first[index] : jobFieldsOf(entry.head, titleFirst, lexicon)),
    employmentType: typeOf(entry, heading, lexicon),
  }));
  const isBreak = ({ position, name, body }: Job) =>
    lexicon.jobs.breaks.starts((position ?? name ?? body[0])?.text ?? '');
  return {
    lead,
    jobs: withSharedEmployers(
      jobs.filter((job) => !isBreak(job)),
      lexicon,
    ),
  };
}
