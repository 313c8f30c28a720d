import { basisOfCriterion, type Decided } from './decision.js';
import type { Assessment, Finding, Rubric, Tier, Verdict } from './rubric.js';

export const rounded = (value: number): number => Math.round(value * 10) / 10;

function tierOf(score: number, findings: readonly Finding[], { criteria, tiers }: Rubric): Tier {
  if (score >= tiers.A) return 'A';
  const required = findings.filter((_, index) => criteria[index]?.required && criteria[index].weight > 0);
  // However the weights fall, missing one requirement is not enough for tier C.
  const missesOne = required.length > 1 && required.filter(({ verdict }) => verdict !== 'met').length <= 1;
  return score >= tiers.B || missesOne ? 'B' : 'C';
}

/** The findings are in the order of the rubric's criteria. */
export function totalled(findings: Finding[], rubric: Rubric): Assessment {
  const score = Math.min(100, rounded(findings.reduce((sum, { points }) => sum + points, 0)));
  return { score, tier: tierOf(score, findings, rubric), findings };
}

/** Each criterion's share of the 100 points. */
export function pointsOf({ criteria }: Rubric): number[] {
  const total = criteria.reduce((sum, { weight }) => sum + weight, 0) || 1;
  return criteria.map(({ weight }) => (100 * weight) / total);
}

const BY_A_PERSON: Record<Verdict, number> = { met: 1, partial: 0.5, 'not-shown': 0 };

/** Lays people's verdicts over the judge's, which are kept beneath them. `decisions` must be standing ones. */
export function overruled(assessment: Assessment, rubric: Rubric, decisions: readonly Decided[]): Assessment {
  const points = pointsOf(rubric);
  const findings = assessment.findings.map(({ overruled: earlier, ...finding }, index): Finding => {
    const [own, criterion] = [{ ...finding, ...earlier?.was }, rubric.criteria[index]];
    const decided = decisions.findLast(
      ({ choice, basis }) => choice.kind === 'verdict' && criterion && basis === basisOfCriterion(criterion),
    );
    if (decided?.choice.kind !== 'verdict') return own;
    const { verdict, quotes } = decided.choice;
    const [share, { by, at, reason }] = [BY_A_PERSON[verdict], decided];
    const was = { verdict: own.verdict, quotes: own.quotes, note: own.note, points: own.points, share: own.share };
    return {
      ...own,
      verdict,
      quotes,
      share,
      note: `${by}: ${reason}`,
      points: rounded(share * (points[index] ?? 0)),
      overruled: { by, at, was },
    };
  });
  const touched = [...assessment.findings, ...findings].some((finding) => finding.overruled);
  return touched ? totalled(findings, rubric) : assessment;
}
