import { setImmediate } from 'node:timers/promises';
import { corrected, correctionsAmong } from '../domain/corrections.js';
import { overruled, pointsOf, rounded, totalled } from '../domain/points.js';
import type { Assessment, Criterion, Finding, Rubric, RubricDraft } from '../domain/rubric.js';
import type { SkillOutput } from '../domain/skill.js';
import type { Memory } from '../memory/database.js';
import { inForce } from '../memory/decisions.js';
import { currentStandard, type Job, type Standard } from '../memory/jobs.js';
import { ledgerIn } from '../memory/ledger.js';
import { originalPath } from '../memory/originals.js';
import { profileOf } from '../memory/readings.js';
import type { Result } from '../memory/results.js';
import { silentGateway } from '../model/silent.js';
import type { Kit } from './desk.js';
import { buildRubric, type Posting, readPosting } from './posting.js';

/** What a job's rubric would be with this draft. It changes nothing, and takes only stored answers from a model. */
export async function rubricWith(
  kit: Kit,
  memory: Memory,
  job: Job,
  draft: RubricDraft | undefined,
  given?: Posting,
): Promise<SkillOutput<'build-rubric'>> {
  const { statements, postingHash, judge: last } = currentStandard(memory, job.id);
  const posting =
    given ?? (await readPosting(kit, job.postingPath, originalPath(memory.workspace.originals, postingHash)));
  const judge = kit.settings.judge === 'rules' ? null : last;
  const model = { ...kit.settings.model, name: judge?.model, effort: judge?.effort };
  const gateway = judge && silentGateway(model, ledgerIn(memory));
  return buildRubric(kit, posting, draft && { draft, statements }, gateway ? { gateway, jobId: null } : undefined);
}

const essenceOf = ({ text, parts, synonyms }: Criterion) => JSON.stringify([text, parts, synonyms]);

/** Trying a changed criterion on more resumes than this would keep a reviewer waiting for too long. */
const MOST_TRIED = 1500;

/** How results would change under another rubric. Only new or changed criteria are judged again, and by the rules. */
export async function foresee(
  kit: Kit,
  memory: Memory,
  { rubric: last, asOf, judge }: Standard,
  rubric: Rubric,
  results: readonly Result[],
): Promise<{ foreseen: Map<string, Assessment>; estimated: boolean }> {
  const places = rubric.criteria.map((criterion) =>
    last.criteria.findIndex((each) => essenceOf(each) === essenceOf(criterion)),
  );
  const changed = rubric.criteria.filter((_, index) => places[index] === -1);
  const step = changed.length ? Math.ceil(results.length / MOST_TRIED) : 1;
  const points = pointsOf(rubric);
  const foreseen = new Map<string, Assessment>();
  for (const { documentId, hash, findings: old } of results.filter((_, index) => index % step === 0)) {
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
    if (findings.length === points.length)
      foreseen.set(documentId, overruled(totalled(findings, rubric), rubric, decisions));
  }
  return { foreseen, estimated: foreseen.size < results.length || (judge !== null && changed.length > 0) };
}
