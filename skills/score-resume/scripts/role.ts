import { monthOf } from '../../../domain/months.js';
import { pointsFor, rounded } from '../../../domain/points.js';
import { plainTitle } from '../../../domain/posting.js';
import type { Passage } from '../../../domain/resume.js';
import type { Finding, Rubric } from '../../../domain/rubric.js';
import { type Dossier, headOf, quoteOf } from './dossier.js';
import { type Estimate, estimate } from './fitted.js';
import type { Meaning } from './meaning.js';
import { type Comparer, cosine, type Gist } from './nearness.js';
import { phraseOf } from './phrase.js';

/** How near a candidate's own jobs are to the role. */
export interface RoleFit extends Estimate {
  /** For each job, how near its title is to the role's, and how near its work is to the posting. */
  jobs: { title: number; work: number }[];
  evidence: Passage[];
}

const HALF_LIFE_YEARS = 8;
/** A job counts in full from this many months on. */
const SETTLED_MONTHS = 18;
const VERDICT_FROM = { met: 0.6, partial: 0.15 };

const roleGists = new WeakMap<Comparer['gist'], { key: string; gist: Gist }>();

function describeRole({ title, role }: Rubric, meaning: Meaning): Gist {
  const texts = [plainTitle(title), plainTitle(title), ...role.texts];
  const [key, known] = [texts.join('\n'), roleGists.get(meaning.gist)];
  const gist = known?.key === key ? known.gist : meaning.join(texts.map(meaning.probe));
  roleGists.set(meaning.gist, { key, gist });
  return gist;
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Newer and longer jobs count more. A gap between jobs costs nothing: age is counted back from the last job. */
function weighJobs({ periods, asOf }: Dossier): number[] {
  const last = Math.max(...periods.map((period) => period?.end ?? -Infinity));
  const now = Number.isFinite(last) ? last : monthOf(asOf);
  return periods.map((period) => {
    if (!period) return 0.6;
    const length = Math.min(1, 0.5 + (0.5 * (period.end - period.start)) / SETTLED_MONTHS);
    return length * 0.5 ** ((now - period.end) / 12 / HALF_LIFE_YEARS);
  });
}

export async function judgeRole(rubric: Rubric, dossier: Dossier, meaning: Meaning): Promise<RoleFit> {
  const title = plainTitle(rubric.title);
  const role = describeRole(rubric, meaning);
  const { terms } = phraseOf(title, { kinds: ['competence'], keepManaging: true }, dossier.vocabulary);
  const holders = terms.map(({ findTitle }) => new Set(findTitle(dossier.titles).map(({ text }) => text)));
  const byWords = meaning.probe(title).cover(meaning.jobs.map((job) => job.title)).each;
  const byMeaning = await meaning.compareTitles([title]);
  const covers = rubric.role.texts.map((text) => meaning.probe(text).cover(meaning.passages));
  const jobs = meaning.jobs.map(({ whole, lines }, job) => {
    const words = Math.max(byWords[job] ?? 0, mean(holders.map((jobs) => Number(jobs.has(job)))));
    const covered = mean(covers.map(({ each }) => Math.max(0, ...lines.map((at) => each[at] ?? 0))));
    return {
      words,
      title: meaning.sentences ? (byMeaning[job] ?? 0) : words,
      work: meaning.sentences ? cosine(role, whole) : covered,
    };
  });
  const weights = weighJobs(dossier);
  const best = (key: 'words' | 'title' | 'work') =>
    Math.max(0, ...jobs.map((job, at) => job[key] * (weights[at] as number)));
  const usual = (key: 'title' | 'work') =>
    mean(jobs.map((job, at) => job[key] * (weights[at] as number))) / (mean(weights) || 1);
  const fit = estimate(meaning.models, 'role', {
    'best title': best('title'),
    'best title words': best('words'),
    'usual title': usual('title'),
    'best work': best('work'),
    'usual work': usual('work'),
    whole: cosine(role, meaning.join(meaning.passages)),
    covered: mean(covers.map(({ each }) => Math.max(0, ...each))),
  });
  const nearest = jobs
    .map(({ title: near, work }, job) => ({ job, near: (near + work) * (weights[job] as number) }))
    .sort((a, b) => b.near - a.near)
    .filter(({ near }, _, [first]) => near >= (first?.near ?? 0) * 0.7);
  const heads = nearest.slice(0, 2).flatMap(({ job }) => headOf(dossier, 'work', job));
  const shown = meaning.passages.map((_, at) => mean(covers.map(({ each }) => each[at] ?? 0)));
  const telling = Math.max(0, ...shown) > 0 ? dossier.passages[shown.indexOf(Math.max(...shown))] : undefined;
  return { ...fit, jobs, evidence: [...heads, ...(telling && !telling.head ? [telling] : [])] };
}

const NOTES = {
  met: 'Their own work is near this role.',
  partial: 'Their own work is partly like this role.',
  'not-shown': 'No work near this role is shown.',
};

export function roleFinding({ likelihood, evidence }: RoleFit, rubric: Rubric): Finding {
  const near = evidence.length ? likelihood : 0;
  const verdict = near >= VERDICT_FROM.met ? 'met' : near >= VERDICT_FROM.partial ? 'partial' : 'not-shown';
  const share = Math.max(0, (near - VERDICT_FROM.partial) / (1 - VERDICT_FROM.partial));
  const outOf = pointsFor(rubric.role.weight, rubric);
  const quotes = verdict === 'not-shown' ? [] : evidence.map(quoteOf);
  return {
    id: 'role',
    verdict,
    quotes,
    note: NOTES[verdict],
    share,
    points: rounded(share * outOf),
    outOf: rounded(outOf),
  };
}
