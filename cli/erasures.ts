import type { Memory } from '../memory/database.js';
import { closeErasures, openErasures } from '../memory/erasure/marks.js';
import { dropOldPages, rewriteDatabase, sweepOriginals } from '../memory/erasure/sweep.js';
import { sweepUploads } from '../memory/erasure/uploads.js';
import { listJobs } from '../memory/jobs.js';
import type { Desk } from '../orchestrator/desk.js';
import { publish } from '../report/publish.js';
import { warn } from './log.js';

/** What kept a clean-up from being whole. */
export interface Leftovers {
  copies: boolean;
  pages: boolean;
}

/** Removes from the workspace's files what has been erased from its rows. Doing it again does no harm. */
export async function cleanUp(
  memory: Memory,
  { working, rewrite }: { working: boolean; rewrite: boolean },
): Promise<Leftovers> {
  const copies = !sweepOriginals(memory, working);
  await sweepUploads(memory);
  if (rewrite) {
    await publish(
      memory,
      listJobs(memory).map(({ id }) => id),
    );
    rewriteDatabase(memory);
  }
  return { copies, pages: rewrite && !(await dropOldPages(memory)) };
}

/** The newest open erasure for which this process has rewritten the database, and the newest that it has told of. */
const progress = new WeakMap<Memory, { rewritten: number; told: number }>();

/** Only the holder of the workspace's lock may close an erasure, since only it knows that no older report is on its way. */
export async function finishErasures({ memory, staysUp }: Pick<Desk, 'memory' | 'staysUp'>): Promise<Leftovers> {
  const open = openErasures(memory);
  const last = open.at(-1)?.id;
  if (last === undefined) return { copies: false, pages: false };
  const { rewritten, told } = progress.get(memory) ?? { rewritten: 0, told: 0 };
  const members = open.filter(({ id, cause }) => id > told && cause === 'member').length;
  if (members) warn(`Files in archives left out because they hold a forgotten person: ${members}.`);
  const rewrite = open.some(({ id, cause }) => id > rewritten && (cause === 'request' || cause === 'retention'));
  const left = await cleanUp(memory, { working: staysUp, rewrite });
  progress.set(memory, { rewritten: left.pages ? rewritten : last, told: last });
  if (!left.copies && !left.pages) closeErasures(memory, last);
  return left;
}
