import type { Criterion, Part, Statement } from '../../../domain/rubric.js';
import type { Reference, SkillRun } from '../../../domain/skill.js';
import { languageOf } from '../../parse-resume/scripts/language.js';
import { understand } from './left-out.js';
import { listsOf, POSTINGS, WORDING } from './lists.js';
import { merged, withIds } from './merge.js';
import { titleOf } from './outline.js';
import { statementsOf } from './statements.js';

export const references: Reference[] = [POSTINGS, WORDING];

export const run: SkillRun<'build-rubric'> = ({ posting: { lines }, previous }, context) => {
  const lists = listsOf(context);
  const { weights, tiers } = lists.postings;
  const statements = statementsOf(lines, lists);
  const weightOf = (required: boolean, parts: readonly Part[]) => {
    if (!required) return weights.preferred;
    return parts.some(({ type }) => type === 'years') ? weights.requiredYears : weights.required;
  };
  function fresh({ text, required }: Statement) {
    const { parts } = understand(text, lists);
    const { weight = weightOf(required, parts), synonyms } =
      previous?.retired?.find((old) => old.text === text && old.required === required) ?? {};
    return parts.length ? [{ text, required, weight, ...(synonyms?.length && { synonyms }) }] : [];
  }

  const earlier = previous?.draft.criteria ?? [];
  const entries = withIds(merged(earlier, previous?.statements ?? [], statements, fresh), earlier);
  const criteria = entries.flatMap(({ id, text, required, weight, synonyms, parts: own }): Criterion | [] => {
    const understood = understand(text, lists);
    const unfair = understood.leftOut.some(({ cause }) => cause === 'protected');
    // Synonyms are how a recruiter makes judgeable what the words alone do not.
    const bySynonyms: Part[] =
      synonyms?.length && !unfair ? [{ type: 'competence', anyOf: synonyms, orSimilar: false }] : [];
    const parts = (!unfair && own) || (understood.parts.length ? understood.parts : bySynonyms);
    return parts.length
      ? { id, text, required, weight: weight ?? weightOf(required, parts), parts, synonyms: synonyms ?? [] }
      : [];
  });
  const texts = new Set([...statements, ...entries].map(({ text }) => text));
  const leftOut = [...texts]
    .flatMap((text) => understand(text, lists).leftOut)
    .filter(({ text, cause }) => cause === 'protected' || !criteria.some((criterion) => criterion.text === text));
  const language = languageOf(lines.map(({ text }) => text).join(' '));
  const limits = previous?.draft.tiers ?? tiers;
  return {
    rubric: { title: titleOf(lines, lists), language, criteria, tiers: limits, leftOut },
    draft: { format: 1, tiers: limits, criteria: entries },
    statements,
  };
};
