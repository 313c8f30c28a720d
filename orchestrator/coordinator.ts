import { basename } from 'node:path';
import { LANES, type Lane, type Task, type TaskResult } from '../domain/task.js';
import { type Document, waitingCount, waitingIn } from '../memory/documents.js';
import type { Standard } from '../memory/jobs.js';
import { recall } from '../memory/readings.js';
import type { Queues } from '../queue/queues.js';
import { commit } from './commit.js';
import { type Desk, poolFor, versionsFor } from './desk.js';
import type { OpenJob } from './standard.js';
import { serveLanes } from './worker/serve.js';

/** Tasks in a lane's queue at one time. The rest wait in memory, which bounds what the queue holds. */
const WINDOW = 96;
const CHECK_POSTINGS_EVERY_MS = 500;

function taskFor(desk: Desk, document: Document, hash: string, { rubric, asOf }: Standard): Task {
  const work = {
    name: basename(document.file),
    remedies: document.attempts.map(({ remedy }) => remedy),
    asResume: document.asResume,
    known: recall(desk.memory, hash, versionsFor(desk, document)),
    judging: { rubric, asOf },
  };
  return { documentId: document.id, ticket: document.ticket, hash, work };
}

/** Loaded on need: a run with nothing to do never pays for starting the queue. */
async function startQueues(onError: (error: unknown) => void): Promise<Queues> {
  const [{ embeddedBackend }, { openQueues }] = await Promise.all([
    import('../queue/embedded.js'),
    import('../queue/queues.js'),
  ]);
  return openQueues(await embeddedBackend(), onError);
}

/** Feeds the queue from memory and commits results, until nothing waits in these jobs or the desk's signal stops it. */
export async function workOff(desk: Desk, jobs: readonly OpenJob[]): Promise<void> {
  const { memory, signal } = desk;
  const left = () => jobs.reduce((sum, { job }) => sum + waitingCount(memory, job.id), 0);
  if (!left() || signal.aborted) return;

  const standardOf = (jobId: string) => (jobs.find(({ job }) => job.id === jobId) as OpenJob).standard;
  const inFlight: Record<Lane, Set<string>> = { text: new Set(), ocr: new Set(), alone: new Set() };
  const failures: unknown[] = [];
  let done = 0;
  let wake = () => {};

  async function receive(result: TaskResult): Promise<void> {
    if (await commit(desk, result, standardOf)) done++;
    for (const lane of LANES) inFlight[lane].delete(result.documentId);
    wake();
  }

  function roomIn(lane: Lane): number {
    if (inFlight.alone.size) return 0;
    if (lane === 'alone') return inFlight.text.size + inFlight.ocr.size ? 0 : 1;
    return inFlight[lane].size > WINDOW / 3 ? 0 : WINDOW - inFlight[lane].size;
  }

  async function feed(queues: Queues, lane: Lane, { job, standard }: OpenJob): Promise<void> {
    const room = roomIn(lane);
    if (!room) return;
    const documents = waitingIn(
      memory,
      job.id,
      lane,
      LANES.flatMap((each) => [...inFlight[each]]),
      room,
    );
    for (const { id } of documents) inFlight[lane].add(id);
    await queues.send(
      lane,
      documents.flatMap((document) => (document.hash ? taskFor(desk, document, document.hash, standard) : [])),
    );
    // A file that could not be taken in has nothing for a worker to read, but is decided on like any other.
    const untaken = documents
      .filter(({ hash }) => !hash)
      .map(({ id, ticket, fault }) => ({
        documentId: id,
        ticket,
        outcome: { learned: {}, anomalies: fault ? [fault] : [] },
      }));
    if (untaken.length) await queues.send('results', untaken);
  }

  const pool = poolFor(desk);
  const ticker = setInterval(() => wake(), CHECK_POSTINGS_EVERY_MS);
  let queues: Queues | undefined;
  try {
    desk.emit({ type: 'progress', done, left: left() });
    pool.warm('text', left());
    queues = await startQueues((error) => failures.push(error));
    serveLanes(queues, pool, memory.workspace.originals);
    queues.receive('results', 4, receive);
    let checkedAt = 0;
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => (wake = resolve));
      if (failures.length) throw failures[0];
      if (!left() || performance.now() - checkedAt > CHECK_POSTINGS_EVERY_MS) {
        for (const job of jobs) await job.refresh();
        checkedAt = performance.now();
      }
      const waiting = left();
      desk.emit({ type: 'progress', done, left: waiting });
      if (!waiting) break;
      for (const lane of LANES) for (const job of jobs) await feed(queues, lane, job);
      await woken;
    }
  } finally {
    clearInterval(ticker);
    await Promise.all([queues?.close(), pool.close()]);
  }
}
