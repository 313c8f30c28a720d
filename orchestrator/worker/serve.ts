import { LANES, type Lane, type Task, type TaskResult } from '../../domain/task.js';
import { originalPath } from '../../memory/originals.js';
import type { Queues } from '../../queue/queues.js';
import type { Pool } from './pool.js';

/** Jobs taken ahead for each process, so that none idles while the queue is asked for more. */
const PREFETCH = 3;

/** Without `originals` the worker is on another machine, and gives back what needs a password or the workspace's disk. */
export async function runTask(pool: Pool, lane: Lane, task: Task, originals?: string): Promise<TaskResult> {
  const { hash, work, bytes, ...ticket } = task;
  const file = originals ? { originals, path: originalPath(originals, hash) } : { bytes };
  const run = () => pool.run(lane, { work, hash, ...file });
  // A process that was killed while it started is no reason to give up. Lasting trouble shows again.
  const outcome = await run().catch(run);
  if (originals) return { ...ticket, outcome };
  const givenBack = outcome.members || outcome.anomalies.some(({ kind }) => kind === 'encrypted');
  return givenBack ? { ...ticket, givenBack: true, outcome: { learned: {}, anomalies: [] } } : { ...ticket, outcome };
}

/** The worker's whole part: take a task from a lane, run it in the pool, and put what came of it on the results queue. */
export function serveLanes(queues: Queues, pool: Pool, originals?: string, onDone = () => {}): void {
  let atHand = 0;
  for (const lane of LANES) {
    queues.receive(lane, pool.size(lane) * (lane === 'text' ? PREFETCH : 1) + 1, async (task) => {
      atHand++;
      const result = await runTask(pool, lane, task, originals).finally(() => atHand--);
      await queues.handIn(result, !atHand);
      onDone();
    });
  }
}
