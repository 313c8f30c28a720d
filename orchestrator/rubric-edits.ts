import type { RubricDraft } from '../domain/rubric.js';
import type { SkillOutput } from '../domain/skill.js';
import type { Memory } from '../memory/database.js';
import { currentStandard, type Job } from '../memory/jobs.js';
import { ledgerIn } from '../memory/ledger.js';
import { originalPath } from '../memory/originals.js';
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
