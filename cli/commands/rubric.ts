import fs from 'fs-extra';
import { requirePosting } from '../../intake/postings.js';
import { currentStandard, listJobs } from '../../memory/jobs.js';
import { workspaceAt } from '../../memory/workspace.js';
import { buildRubric, readPosting } from '../../orchestrator/posting.js';
import { readRubricFile } from '../../orchestrator/rubric-file.js';
import { loadKit } from '../kit.js';
import { oneJob, reading, type Where } from '../lookup.js';
import { say } from '../terminal.js';
import { rubricLines } from '../views.js';

/** Shows what the next run would score by. It changes nothing. */
export async function rubric(file: string | undefined, options: Where): Promise<void> {
  const workspace = workspaceAt(options.workspace);
  const named = file ?? options.job;
  const given = named !== undefined && (file !== undefined || fs.existsSync(named)) ? requirePosting(named) : undefined;
  const known =
    given && !fs.existsSync(workspace.database)
      ? undefined
      : reading(options.workspace, (memory) => {
          const job = given ? listJobs(memory).find(({ postingPath }) => postingPath === given) : oneJob(memory, named);
          return job && { ...job, statements: currentStandard(memory, job.id).statements };
        });
  const kit = await loadKit(workspace);
  const path = known && workspace.rubric(known.name);
  const draft = path ? await readRubricFile(path) : undefined;
  const posting = await readPosting(kit, known?.postingPath ?? (given as string));
  const built = await buildRubric(kit, posting, known && draft && { draft, statements: known.statements });
  say(...rubricLines(built.rubric), ...(path ? ['', `To change weights, synonyms or tiers, edit ${path}`] : []));
}
