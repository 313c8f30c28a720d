import { z } from 'zod';
import type { Answer, AskModel } from '../../../domain/inquiry.js';
import { type PostingReading, placeStatements, type Statement } from '../../../domain/posting.js';
import { DegreeLevel } from '../../../domain/resume.js';
import { Part } from '../../../domain/rubric.js';
import type { Lists } from './lists.js';
import { layOver } from './marks.js';

const Asked = z.object({
  type: z.enum(['years', 'degree', 'credential', 'tool', 'language', 'competence']),
  anyOf: z
    .array(z.string())
    .describe('The alternatives, any one of which will do. For years and degrees, empty means any.'),
  years: z.number().describe('For years: the least that is asked for. Else 0.'),
  level: z.enum([...DegreeLevel.options, 'none']).describe('For a degree. Else none.'),
  orSimilar: z.boolean(),
  orExperience: z.boolean().describe('Experience may stand in for the degree.'),
});

const Requirement = z.object({
  text: z.string().describe("The posting's exact words."),
  kind: z.enum(['evidence', 'condition', 'soft', 'protected']),
  required: z.boolean().describe('False if it is only preferred.'),
  parts: z.array(Asked).describe('All must hold. Empty unless it is evidence.'),
});

function partFrom({ type, anyOf, years, level, orSimilar, orExperience }: z.infer<typeof Asked>): Part | undefined {
  const own = type === 'years' ? { years } : type === 'degree' ? { level, orSimilar, orExperience } : { orSimilar };
  return Part.safeParse({ type, anyOf, ...own }).data;
}

export async function readByModel(
  ask: AskModel,
  text: string,
  own: PostingReading,
  _lists: Lists,
): Promise<Answer<PostingReading>> {
  const answer = await ask({
    material: { posting: text.split('\n') },
    schema: z.object({ requirements: z.array(Requirement) }),
    faults: ({ requirements }) =>
      placeStatements(text, requirements).flatMap((place, at) =>
        place ? [] : `This is not in the posting: ${requirements[at]?.text}`,
      ),
  });
  if ('anomaly' in answer) return answer;
  const marks = answer.value.requirements.map(({ parts: asked, ...said }): Statement => {
    const parts = asked.flatMap((part) => partFrom(part) ?? []);
    return { ...said, by: 'model', ...(parts.length && { parts }) };
  });
  const rest = own.statements.filter(({ kind }) => kind !== 'evidence');
  return { value: { ...own, reader: 'model', statements: layOver(text, rest, marks) } };
}
