import { UserError } from '../../domain/errors.js';
import { waitingCount } from '../../memory/documents.js';
import { type Answer, answerRequest, changesStandard, unansweredRequests, type Wishes } from '../../memory/requests.js';
import { type Assignment, assign } from '../assign.js';
import type { Desk } from '../desk.js';
import type { Jobs } from './jobs.js';

/** Takes the requests of other processes, and answers each when its jobs are done. */
export interface Counter {
  /** The requests that have not been accepted yet. */
  fresh(): ReturnType<typeof unansweredRequests>;
  accept(requests: ReturnType<typeof unansweredRequests>): Promise<void>;
  /** The requests that can be answered. While the service is `busy`, only those with nothing waiting. */
  ripe(busy: boolean): string[];
  answer(ids: readonly string[], trouble: Answer['trouble']): void;
  readonly jobIds: string[];
}

export function openCounter(desk: Desk, jobs: Jobs): Counter {
  const { memory } = desk;
  const accepted = new Map<string, Assignment[]>();
  const isDone = (id: string) => accepted.get(id)?.every((each) => !waitingCount(memory, each.open.job.id));
  return {
    fresh: () => unansweredRequests(memory).filter(({ id }) => !accepted.has(id)),
    async accept(requests) {
      // A drop of many files is as many requests, and opens its job once.
      const opened = new Map<string, ReturnType<Jobs['open']>>();
      function open(posting: string, wishes: Wishes = {}): ReturnType<Jobs['open']> {
        const opening = (!changesStandard(wishes) && opened.get(posting)) || jobs.open(posting, wishes);
        opened.set(posting, opening);
        return opening;
      }
      for (const { id, request } of requests) {
        try {
          accepted.set(id, await assign(desk, request, open));
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          answerRequest(memory, id, { jobs: [], trouble: { message: error.message, exitCode: error.exitCode } });
        }
      }
    },
    ripe: (busy) => [...accepted.keys()].filter((id) => !desk.signal.aborted && (!busy || isDone(id))),
    answer(ids, trouble) {
      for (const id of ids) {
        const answered = (accepted.get(id) ?? []).map(({ open, litter }) => ({ id: open.job.id, litter }));
        answerRequest(memory, id, { jobs: answered, trouble: isDone(id) ? undefined : trouble });
        accepted.delete(id);
      }
    },
    get jobIds() {
      return [...accepted.values()].flat().map(({ open }) => open.job.id);
    },
  };
}
