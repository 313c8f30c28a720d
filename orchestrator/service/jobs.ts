import { listJobs } from '../../memory/jobs.js';
import type { Wishes } from '../../memory/requests.js';
import { openForWork } from '../assign.js';
import type { Desk } from '../desk.js';
import type { OpenJob } from '../standard.js';
import { putAsideAt } from '../whereabouts.js';

/** The jobs that a service has open, each once. */
export interface Jobs {
  at(posting: string): OpenJob | undefined;
  open(posting: string, wishes?: Wishes): Promise<OpenJob>;
  /** Opens again those whose folder was put aside, so that they do not get the files of the job in their place. */
  follow(): Promise<void>;
  readonly all: OpenJob[];
}

export function openJobs(desk: Desk): Jobs {
  const byId = new Map<string, OpenJob>();
  return {
    at: (posting) => [...byId.values()].find(({ job }) => job.postingPath === posting),
    async open(posting, wishes) {
      const opened = await openForWork(desk, posting, wishes);
      byId.set(opened.job.id, opened);
      return opened;
    },
    async follow() {
      const storedById = new Map(listJobs(desk.memory).map((job) => [job.id, job]));
      for (const { job } of this.all) {
        const stored = storedById.get(job.id) ?? job;
        const path = putAsideAt(desk.memory, stored) ?? stored.postingPath;
        if (path !== job.postingPath) await this.open(path);
      }
    },
    get all() {
      return [...byId.values()];
    },
  };
}
