import fs from 'fs-extra';
import { requirePosting } from '../../intake/postings.js';
import { openMemory } from '../../memory/database.js';
import { currentStandard, listJobs } from '../../memory/jobs.js';
import { workspaceAt } from '../../memory/workspace.js';
import { buildRubric, readPosting } from '../../orchestrator/posting.js';
import { rubricWith } from '../../orchestrator/rubric-edits.js';
import { readRubricFile } from '../../orchestrator/rubric-file.js';
import { loadKit } from '../kit.js';
import { existingWorkspace, oneJob, type Where } from '../lookup.js';
import { say, tell } from '../terminal.js';
import { rubricLines } from '../views.js';

/** Shows what the next run would score by. It changes nothing, and asks no model. */
export async function rubric(file: string | undefined, options: Where): Promise<void> {
  const workspace = workspaceAt(options.workspace);
  const named = file ?? options.job;
  const given = named !== undefined && (file !== undefined || fs.existsSync(named)) ? requirePosting(named) : undefined;
  const kit = await loadKit(workspace);
  const memory =
    given && !fs.existsSync(workspace.database) ? undefined : openMemory(existingWorkspace(options.workspace));
  try {
    const job =
      memory && (given ? listJobs(memory).find(({ postingPath }) => postingPath === given) : oneJob(memory, named));
    const standard = memory && job && currentStandard(memory, job.id);
    const path = job && workspace.rubric(job.name);
    const draft = path ? await readRubricFile(path) : undefined;
    const posting = await readPosting(kit, job?.postingPath ?? (given as string));
    const built =
      memory && job ? await rubricWith(kit, memory, job, draft, { posting }) : await buildRubric(kit, posting);
    if (built.anomalies.length || (!standard?.judge && kit.settings.judge === 'model'))
      tell('The model has not read this version of the posting yet. This is how the rules read it.');
    say(...rubricLines(built.rubric), ...(path ? ['', `To change weights, synonyms or tiers, edit ${path}`] : []));
  } finally {
    memory?.close();
  }
}
