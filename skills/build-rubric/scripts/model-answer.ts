import { z } from 'zod';
import { DegreeLevel } from '../../../domain/resume.js';
import { Part } from '../../../domain/rubric.js';

const Asked = z.object({
  type: z.enum(['years', 'degree', 'credential', 'tool', 'language', 'competence']),
  anyOf: z
    .array(z.string())
    .describe('The alternatives, any one of which will do. For years and degrees, empty means any.'),
  years: z.number().describe('For years: the least that is asked for, such as 0.5 for six months. Else 0.'),
  level: z.enum([...DegreeLevel.options, 'none']).describe('For a degree. Else none.'),
  orSimilar: z.boolean(),
  orExperience: z.boolean().describe('Experience may stand in for the degree.'),
});

const Item = z.object({
  text: z.string().describe("The posting's exact words, from one place."),
  kind: z
    .enum(['evidence', 'condition', 'soft', 'protected', 'duty', 'boilerplate'])
    .describe('Use duty and boilerplate only for a statement that you are asked about, and that is no requirement.'),
  required: z.boolean().describe('False if it is only preferred.'),
  parts: z.array(Asked).describe('All must hold. Empty unless it is evidence.'),
});
export type Item = z.infer<typeof Item>;

export const ModelAnswer = z.object({
  title: z.string().describe("The job's title in the posting's exact words. Empty if it names none."),
  requirements: z.array(Item),
});
export type ModelAnswer = z.infer<typeof ModelAnswer>;

/** Experience of no stated length, and studies of no stated level, are judged as a competence. */
export function readParts({ text, kind, parts }: Item): Part[] {
  return (kind === 'evidence' ? parts : []).map(({ type, years, level, orSimilar, orExperience, ...part }): Part => {
    const anyOf = part.anyOf.filter((name) => name.trim());
    const own = { years: { years: Math.round(years * 100) / 100 }, degree: { level, orSimilar, orExperience } };
    const asked = Part.safeParse({
      type,
      anyOf,
      ...(type === 'years' || type === 'degree' ? own[type] : { orSimilar }),
    });
    return asked.data ?? { type: 'competence', anyOf: anyOf.length ? anyOf : [text], orSimilar };
  });
}
