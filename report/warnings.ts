import type { Job } from '../memory/jobs.js';
import { counted, type Report, type ReportedDocument } from './shape.js';
import { FEWEST_TO_COMPARE, hasShifted, median } from './statistics.js';

const NEARLY_NOBODY = 0.02;

export function scoresOf(documents: readonly ReportedDocument[], inBatch: (batch: number) => boolean): number[] {
  return documents.flatMap(({ batch, score }) => (inBatch(batch) && score !== null ? score : []));
}

/** What a recruiter should know before trusting the ranking. */
export function warningsOf({ notice }: Job, { job, counts, batches, documents }: Omit<Report, 'warnings'>): string[] {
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
    if (share <= NEARLY_NOBODY)
      return `Only ${met} of ${counted(counts.scored, 'resume')} meet "${text}". If candidates use other words for it, add them as synonyms in rubric.yaml.`;
    return share >= 1 - NEARLY_NOBODY
      ? `${met} of ${counted(counts.scored, 'resume')} meet "${text}", so it hardly tells candidates apart.`
      : [];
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
