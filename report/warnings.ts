import type { Job } from '../memory/jobs.js';
import type { Report } from './shape.js';
import { FEWEST_TO_COMPARE, hasShifted, median, type Scored, scoresOf } from './statistics.js';
import { counted } from './wording.js';

const NEARLY_NOBODY = 0.02;

interface Figures extends Pick<Report, 'counts' | 'batches'> {
  job: Pick<Report['job'], 'leftOut'> & { criteria: { text: string; met: number }[] };
  documents: readonly Scored[];
}

/** What a recruiter should know before trusting the ranking. */
export function warningsOf({ notice }: Job, { job, counts, batches, documents }: Figures): string[] {
  const shifts = batches.slice(-1).flatMap(({ number }) => {
    const [earlier, later] = [
      scoresOf(documents, (batch) => batch < number),
      scoresOf(documents, (batch) => batch === number),
    ];
    if (!hasShifted(earlier, later)) return [];
    return `Batch ${number} scores differently from those before it (median ${median(later)}, against ${median(earlier)}). The standard is the same, so check where its applications came from.`;
  });
  const extremes = job.criteria.flatMap(({ text, met }) => {
    const share = counts.scored < FEWEST_TO_COMPARE ? 0.5 : met / counts.scored;
    const finding = `${met.toLocaleString('en')} of ${counted(counts.scored, 'resume')} meet "${text}"`;
    if (share <= NEARLY_NOBODY)
      return `${met ? 'Only ' : ''}${finding}. If candidates use other words for it, add them to the rubric as synonyms.`;
    return share >= 1 - NEARLY_NOBODY ? `${finding}, so it hardly tells candidates apart.` : [];
  });
  return [
    ...(notice ? [notice] : []),
    ...(counts.pending
      ? [`${counted(counts.pending, 'file is', 'files are')} not screened yet, so the ranking is incomplete.`]
      : []),
    ...job.leftOut
      .filter(({ cause }) => cause === 'protected')
      .map(({ text, reason }) => `Left out of scoring: "${text}" ${reason}`),
    ...shifts,
    ...extremes,
  ];
}
