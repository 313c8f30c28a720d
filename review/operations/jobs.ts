import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fs from 'fs-extra';
import { z } from 'zod';
import { UsageError } from '../../domain/errors.js';
import { audit } from '../../memory/audit.js';
import { type Memory, newId } from '../../memory/database.js';
import { countByStatus } from '../../memory/documents.js';
import { factOf } from '../../memory/facts.js';
import { openFlagCount } from '../../memory/flags.js';
import { currentStandard, listJobs } from '../../memory/jobs.js';
import { addRequest, answerTo } from '../../memory/requests.js';
import { realWorkspace, replaceFile } from '../../memory/workspace.js';
import { buildRubric, readPosting } from '../../orchestrator/posting.js';
import type { JobLine } from '../api.js';
import { askForWork } from './act.js';
import { IN_JOB, jobCalled, type Operation, Refused } from './operation.js';

export function jobLines(memory: Memory): JobLine[] {
  return listJobs(memory).map(({ id, name }) => {
    const counts = countByStatus(memory, id);
    const files = Object.values(counts).reduce((sum, count) => sum + count, 0);
    const { title } = currentStandard(memory, id).rubric;
    return { name, title, files, pending: counts.pending, openFlags: openFlagCount(memory, id) };
  });
}

export const jobs: Operation<'jobs'> = { input: z.object({}), run: (_, { memory }) => ({ jobs: jobLines(memory) }) };

export const runNow: Operation<'runNow'> = {
  writes: true,
  input: z.object(IN_JOB),
  run(input, visit) {
    const { id } = jobCalled(visit.memory, input.job);
    askForWork(visit, id, factOf(visit.memory, 'inboxes')?.[id]);
    return { act: null, revisions: {} };
  },
};

const [LOOK_EVERY_MS, LOOKS] = [200, 150];

export const newJob: Operation<'newJob'> = {
  writes: true,
  input: z.object({
    posting: z.string().trim().min(1, 'paste the posting').max(100_000),
    from: z.array(z.string()).optional(),
  }),
  async run({ posting: text, from = [] }, { memory, actor, kit: loadKit }) {
    const [kit, earlier] = [await loadKit(), from.map((name) => jobCalled(memory, name).id)];
    const posting = join(realWorkspace(memory.workspace).postings, `${newId('p')}.md`);
    // In Markdown, lines that follow each other would run together.
    await replaceFile(posting, `${text.replace(/[ \t]*\r?\n/g, '  \n')}\n`);
    try {
      const read = await readPosting(kit, posting);
      if (kit.settings.judge !== 'model') await buildRubric(kit, read);
    } catch (error) {
      await fs.remove(posting);
      throw error instanceof UsageError ? new Refused('invalid', error.message.replace(` ${posting}`, '')) : error;
    }
    const request = addRequest(memory, { kind: 'job', posting, inboxes: [], from: earlier });
    for (let look = 0; look < LOOKS; look++) {
      const [job, trouble] = [
        listJobs(memory).find(({ postingPath }) => postingPath === posting),
        answerTo(memory, request)?.trouble,
      ];
      if (job) {
        const detail = { by: actor.name, from: earlier };
        memory.transaction(() => audit(memory, { event: 'job-added', subject: job.id, actor: actor.role, detail }));
        return { name: job.name };
      }
      if (trouble) throw new Refused('failed', trouble.message);
      await setTimeout(LOOK_EVERY_MS);
    }
    return { name: null };
  },
};
