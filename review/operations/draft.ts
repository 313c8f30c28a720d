import { z } from 'zod';
import { describePart, type RubricDraft, TierLimits } from '../../domain/rubric.js';
import type { SkillOutput } from '../../domain/skill.js';
import type { Job } from '../../memory/jobs.js';
import { rubricWith } from '../../orchestrator/rubric-edits.js';
import { readRubricFile } from '../../orchestrator/rubric-file.js';
import type { Draft, Understanding } from '../api.js';
import type { Visit } from './operation.js';

type Built = SkillOutput<'build-rubric'>;

const wording = z
  .string()
  .trim()
  .min(1, 'write some text')
  .max(1000)
  .transform((text) => text.replace(/\s+/g, ' '));

export const DRAFT = {
  tiers: TierLimits,
  criteria: z
    .array(
      z.object({
        id: z.string().max(40).optional(),
        text: wording,
        required: z.boolean(),
        weight: z.number().min(0).max(1000),
        synonyms: z.array(wording).max(100),
      }),
    )
    .min(1, 'keep at least one criterion')
    .max(200)
    .refine(
      (all) => all.every(({ id }, index) => !id || all.findIndex((other) => other.id === id) === index),
      'two have the same id',
    ),
};

/** Parts that were written into the file by hand stay for as long as their text does. */
export async function buildDraft(visit: Visit, job: Job, edits?: Draft): Promise<Built> {
  const saved = await readRubricFile(visit.memory.workspace.rubric(job.name));
  const partsOf = (id: string | undefined, text: string) =>
    saved?.criteria.find((each) => each.id === id && each.text === text)?.parts;
  const criteria = edits?.criteria.map((each) => ({
    ...each,
    ...(partsOf(each.id, each.text) && { parts: partsOf(each.id, each.text) }),
  }));
  const draft: RubricDraft | undefined = edits && criteria ? { format: 1, tiers: edits.tiers, criteria } : saved;
  return rubricWith(await visit.kit(), visit.memory, job, draft);
}

export function understandingOf({ draft, rubric: { criteria } }: Built): Understanding {
  return draft.criteria.map(({ id }) => {
    const parts = criteria.find((criterion) => criterion.id === id)?.parts ?? [];
    return { parts, inWords: parts.map(describePart).join('; and ') };
  });
}
