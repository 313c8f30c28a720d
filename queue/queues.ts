import { type Job, Queue, Worker } from 'bullmq';
import type { Lane, Task, TaskResult, Ticket } from '../domain/task.js';
import type { Backend } from './backend.js';

type Messages = Record<Lane, Task> & { results: TaskResult };

export interface Queues {
  /** A message whose ticket is already waiting in that queue is not added again. */
  send<Name extends keyof Messages>(name: Name, messages: Messages[Name][]): Promise<void>;
  receive<Name extends keyof Messages>(
    name: Name,
    concurrency: number,
    handle: (message: Messages[Name]) => Promise<void>,
  ): void;
  /** Drops whatever is still queued: memory knows what is unfinished. */
  close(): Promise<void>;
}

function jobOf(message: Ticket) {
  return {
    name: 'document',
    // JSON inside a string, because PostgreSQL refuses a NUL or a lone surrogate in JSON of its own.
    data: JSON.stringify(message),
    opts: { jobId: `${message.documentId}-t${message.ticket}`, removeOnComplete: true, removeOnFail: true },
  };
}

/** `onError` hears of every handler that throws, and of trouble in the backend. */
export function openQueues(backend: Backend, onError: (error: unknown) => void): Queues {
  const { connection, factory } = backend;
  const senders = new Map<string, Pick<Queue, 'add' | 'addBulk' | 'close'>>();
  const receivers: Pick<Worker, 'close'>[] = [];
  let closing = false;
  const report = (error: unknown) => closing || onError(error);

  return {
    async send(name, messages) {
      if (closing || !messages.length) return;
      const sender = senders.get(name) ?? new Queue(name, { connection }, factory).on('error', report);
      senders.set(name, sender);
      const jobs = messages.map(jobOf);
      // On PGlite a bulk insert costs as much as a dozen single ones, however few jobs it holds.
      if (jobs.length > 12) await sender.addBulk(jobs);
      else for (const job of jobs) await sender.add(job.name, job.data, job.opts);
    },
    receive(name, concurrency, handle) {
      const process = (job: Job<string>) => handle(JSON.parse(job.data)).catch(report);
      receivers.push(new Worker(name, process, { connection, concurrency }, factory).on('error', report));
    },
    async close() {
      closing = true;
      await Promise.all(receivers.map((receiver) => receiver.close()));
      await Promise.all([...senders.values()].map((sender) => sender.close()));
      await backend.close();
    },
  };
}
