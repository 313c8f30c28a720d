import { z } from 'zod';
import { DOUBTFUL_KINDS } from '../../domain/flag.js';
import { countedBy } from '../../domain/groups.js';
import { Tier } from '../../domain/rubric.js';
import { foresee } from '../../orchestrator/foresee.js';
import { buildDraft, DRAFT, understandingOf } from './draft.js';
import { BLIND, IN_JOB, jobCalled, type Operation } from './operation.js';
import { rollOf, rowOf } from './rows.js';

const MOST_MOVES = 200;

export const previewRubric: Operation<'previewRubric'> = {
  input: z.object({ ...IN_JOB, ...BLIND, ...DRAFT, quick: z.boolean().optional() }),
  async run(input, visit) {
    const { memory } = visit;
    const job = jobCalled(memory, input.job);
    const built = await buildDraft(visit, job, input);
    const { standard, entries } = rollOf(memory, job.id);
    const judged = entries.filter(({ status }) => status === 'scored' || status === 'needs-review');
    const ids = judged.map(({ id }) => id);
    const { foreseen, estimated } = await foresee(await visit.kit(), memory, standard, built.rubric, ids, input.quick);
    const tried = judged.flatMap((entry) => {
      const next = foreseen.get(entry.id);
      const inDoubt = [...entry.openFlags, ...entry.confirmedFlags].some((kind) => DOUBTFUL_KINDS.has(kind));
      return next ? { entry, score: next.score, tier: inDoubt && next.tier === 'C' ? null : next.tier } : [];
    });
    const moves = tried.filter(({ entry, tier }) => tier !== entry.tier);
    return {
      ...{ understood: understandingOf(built), tried: tried.length, estimated, moved: moves.length },
      before: countedBy(Tier.options, tried, ({ entry }) => entry.tier),
      after: countedBy(Tier.options, tried, ({ tier }) => tier),
      moves: moves.slice(0, MOST_MOVES).map(({ entry, ...next }) => ({ row: rowOf(entry, input.blind), ...next })),
    };
  },
};
