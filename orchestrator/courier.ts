import fs from 'fs-extra';
import { groupedBy } from '../domain/groups.js';
import type { Schedule } from '../domain/schedule.js';
import { MEGABYTE } from '../domain/settings.js';
import type { Lane, Task, TaskResult, Ticket } from '../domain/task.js';
import { originalPath } from '../memory/originals.js';
import { keyOf } from '../queue/backend.js';
import { type Desk, poolFor } from './desk.js';
import { openTransport, type Transport } from './transport.js';
import { runTask, serveLanes } from './worker/serve.js';
import { WARM_UP } from './worker/warm-up.js';

/** Sees to it that every task comes back with a result, whatever becomes of the queue and the workers meanwhile. */
export interface Courier {
  /** `size` is a task's weight on its way to another machine, in bytes. What finds no room waits for it. */
  send(lane: Lane, parcels: readonly { task: Task; size: number }[]): void;
  /** How many more bytes may go out. A task that alone is over the bound does not go out, but is run here. */
  readonly room: number;
  /** Starts the queue and a worker ahead of any work. */
  warm(): Promise<void>;
  keepTime(schedule: Schedule, onDue: () => void): Promise<void>;
  close(): Promise<void>;
}

interface Parcel {
  lane: Lane;
  task: Task;
  size: number;
  losses: number;
  place: 'waiting' | 'queue' | 'here';
}

const CHECK_EVERY_MS = 2000;
/** A task that is lost this often may be what kills the workers' machines. It is then run here, in a sandbox. */
const MOST_LOSSES = 3;

const weightOf = (parcels: Parcel[]) => parcels.reduce((sum, { size }) => sum + size, 0);

export function openCourier(
  desk: Desk,
  on: { result(result: TaskResult): Promise<void>; error(error: unknown): void },
): Courier {
  const { settings, memory } = desk;
  const { originals } = memory.workspace;
  const most = settings.redis.url ? settings.redis.megabytes * MEGABYTE : Number.POSITIVE_INFINITY;
  const pool = poolFor(desk);
  const out = new Map<string, Parcel>();
  const at = (place: Parcel['place']) => [...out.values()].filter((parcel) => parcel.place === place);
  let starting: Promise<Transport> | undefined;
  let restoreClock = () => {};
  let [closed, checking, heard, emptyChecks] = [false, false, false, 0];
  const fail = (error: unknown) => void (closed || on.error(error));

  const withdraw = (task: Ticket) => void starting?.then(({ queues }) => closed || queues.withdraw(task), fail);

  async function receive(result: TaskResult): Promise<void> {
    const parcel = out.get(keyOf(result));
    [heard, emptyChecks] = [true, 0];
    withdraw(result);
    if (!parcel || closed) return;
    if (result.givenBack) runHere(parcel);
    else out.delete(keyOf(result));
    release();
    if (!result.givenBack) await on.result(result);
  }

  function runHere(parcel: Parcel): void {
    if (parcel.place === 'here') return;
    parcel.place = 'here';
    withdraw(parcel.task);
    runTask(pool, parcel.lane, parcel.task, originals).then(receive).catch(fail);
  }

  function started(): Promise<Transport> {
    starting ??= start();
    return starting;
  }

  async function start(): Promise<Transport> {
    const transport = await openTransport(desk, { error: fail, loss: () => [resend(), restoreClock()] });
    if (settings.workers !== 0 || !transport.shared) serveLanes(transport.queues, pool, { originals });
    transport.queues.receive('results', 4, receive);
    return transport;
  }

  /** Undefined if it has to be run here. */
  async function packed({ task, losses }: Parcel, shared: boolean): Promise<Task | undefined> {
    if (losses >= MOST_LOSSES) return undefined;
    if (!shared || task.work.known.read) return task;
    const bytes = await fs.readFile(originalPath(originals, task.hash), 'base64').catch(() => undefined);
    return bytes === undefined ? undefined : { ...task, bytes };
  }

  async function post(parcels: Parcel[], singly: boolean): Promise<void> {
    const { queues, shared } = await started();
    for (const [lane, own] of groupedBy(parcels, (parcel) => parcel.lane)) {
      const tasks: Task[] = [];
      for (const parcel of own) {
        const task = await packed(parcel, shared);
        if (task) tasks.push(task);
        else runHere(parcel);
      }
      emptyChecks = 0;
      await queues.send(lane, tasks, singly);
    }
  }

  function release(): void {
    let room = most - weightOf(at('queue'));
    const fitting: Parcel[] = [];
    for (const parcel of at('waiting')) {
      room -= parcel.size;
      if (room < 0) break;
      parcel.place = 'queue';
      fitting.push(parcel);
    }
    if (fitting.length) post(fitting, false).catch(fail);
  }

  /** One to a job, so that a file which takes a worker down takes no other file with it twice. */
  function resend(): void {
    const lost = at('queue');
    for (const parcel of lost) parcel.losses++;
    post(lost, true).catch(fail);
  }

  async function check(): Promise<void> {
    const quiet = !heard;
    heard = false;
    if (checking || !quiet || !at('queue').length) return;
    checking = true;
    const backlog = await starting?.then(({ queues }) => queues.backlog()).catch(() => undefined);
    checking = false;
    emptyChecks = backlog === 0 ? emptyChecks + 1 : 0;
    if (emptyChecks >= 2 && !closed) resend();
  }

  const checker = setInterval(check, CHECK_EVERY_MS);
  return {
    send(lane, parcels) {
      for (const { task, size } of parcels) {
        const parcel: Parcel = { lane, task, size, losses: 0, place: 'waiting' };
        out.set(keyOf(task), parcel);
        if (size > most) runHere(parcel);
      }
      if (settings.workers !== 0) pool.warm(lane, parcels.length);
      release();
    },
    get room() {
      return most - weightOf([...at('queue'), ...at('waiting')]);
    },
    async warm() {
      if (settings.workers !== 0) pool.run('text', WARM_UP).catch(() => {});
      await started();
    },
    async keepTime(schedule, onDue) {
      const { queues } = await started();
      restoreClock = () => void queues.keepTime(schedule, onDue).catch(fail);
      restoreClock();
    },
    async close() {
      closed = true;
      clearInterval(checker);
      const transport = await starting?.catch(() => undefined);
      await Promise.all([transport?.queues.close(), pool.close()]);
    },
  };
}
