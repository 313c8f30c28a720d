import { setImmediate } from 'node:timers/promises';
import { corrected, correctionsAmong } from '../domain/corrections.js';
import { overruled, pointsOf, rounded, totalled } from '../domain/points.js';
import type { Assessment, Criterion, Finding, Rubric } from '../domain/rubric.js';
import type { Memory } from '../memory/database.js';
import { inForce } from '../memory/decisions.js';
import type { Standard } from '../memory/jobs.js';
import { profileOf } from '../memory/readings.js';
import { resultOf } from '../memory/results.js';
import type { Kit } from './desk.js';

const essenceOf = ({ text, parts, synonyms }: Criterion) => JSON.stringify([text, parts, synonyms]);

/** Trying a changed criterion on more resumes than this would keep a reviewer waiting for too long. */
const MOST_TRIED = 1500;
/** For a first answer, within about a second. */
const MOST_TRIED_QUICKLY = 150;

/** How results would change under another rubric. Only new or changed criteria are judged again, and by the rules. */
export async function foresee(
  kit: Kit,
  memory: Memory,
  { id: standardId, rubric: last, asOf, judge }: Standard,
  rubric: Rubric,
  documentIds: readonly string[],
  quick = false,
): Promise<{ foreseen: Map<string, Pick<Assessment, 'score' | 'tier'>>; estimated: boolean }> {
  const places = rubric.criteria.map((criterion) =>
    last.criteria.findIndex((each) => essenceOf(each) === essenceOf(criterion)),
  );
  const changed = rubric.criteria.filter((_, index) => places[index] === -1);
  const most = quick ? MOST_TRIED_QUICKLY : changed.length ? MOST_TRIED : documentIds.length;
  const step = Math.ceil(documentIds.length / most);
  const points = pointsOf(rubric);
  const foreseen = new Map<string, Pick<Assessment, 'score' | 'tier'>>();
  let skipped = false;
  for (const documentId of documentIds.filter((_, index) => index % step === 0)) {
    const result = resultOf(memory, standardId, documentId);
    if (!result) continue;
    const { hash, findings: old } = result;
    const decisions = inForce(memory, documentId);
    const profile = changed.length ? profileOf(memory, hash) : undefined;
    const career = profile && corrected(profile, correctionsAmong(decisions)).career;
    const judged =
      career && (await kit.skills.run('score-resume', { career, rubric: { ...rubric, criteria: changed }, asOf }));
    if (changed.length) await setImmediate();
    const findings = rubric.criteria.flatMap(({ id }, index): Finding | [] => {
      const found = old[places[index] ?? -1] ?? judged?.assessment?.findings.find((each) => each.id === id);
      if (!found) return [];
      const { overruled: earlier, ...finding } = found;
      const own = { ...finding, ...earlier?.was };
      const share = own.share ?? (own.outOf ? own.points / own.outOf : 0);
      return { ...own, id, points: rounded(share * (points[index] ?? 0)) };
    });
    if (findings.length === points.length) {
      const { score, tier } = overruled(totalled(findings, rubric), rubric, decisions);
      foreseen.set(documentId, { score, tier });
    } else skipped = true;
  }
  return { foreseen, estimated: step > 1 || skipped || (judge !== null && changed.length > 0) };
}
