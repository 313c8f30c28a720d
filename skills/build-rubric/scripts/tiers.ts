import { pointsFor } from '../../../domain/points.js';
import type { Rubric, TierLimits } from '../../../domain/rubric.js';
import type { Lists } from './lists.js';

/** The limits follow from what a strong resume can be expected to show of this rubric, and not from who applied. */
export function fitTiers(rubric: Pick<Rubric, 'criteria' | 'role'>, { postings }: Lists): TierLimits {
  const { attainable, preferredAttainable, fittedTiers: tiers } = postings;
  const expected = rubric.criteria.reduce(
    (sum, { weight, required, parts }) =>
      sum +
      pointsFor(weight, rubric) *
        Math.min(...parts.map(({ type }) => attainable[type])) *
        (required ? 1 : preferredAttainable),
    pointsFor(rubric.role.weight, rubric) * attainable.role,
  );
  return { A: Math.round((expected * tiers.A) / 100), B: Math.round((expected * tiers.B) / 100) };
}
