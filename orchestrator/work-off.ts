import { waitingCount } from '../memory/documents.js';
import type { Request, Wishes } from '../memory/requests.js';
import type { Postponed } from '../model/trouble.js';
import { type Assignment, assign, openForWork } from './assign.js';
import { CHECK_POSTINGS_EVERY_MS, type Coordinator, openCoordinator } from './coordinator.js';
import type { Desk } from './desk.js';
import { openTierFitter } from './fit-tiers.js';
import type { OpenJob } from './standard.js';

/** A request whose files are all taken in. */
export interface Assigned {
  assignments: Assignment[];
  /** Works until nothing more can be done, or the desk's signal stops it. Returns the model's shortfall. */
  workOff(): Promise<Postponed | undefined>;
}

const LOOK_EVERY_MS = 50;

/**
 * The workers start on the first files while the rest are taken in. Their results wait for the last file, so that
 * which of two equal files counts as the duplicate does not depend on speed.
 */
export async function assignWithHeadStart(desk: Desk, request: Request): Promise<Assigned> {
  const { memory, signal, gateway } = desk;
  const jobs: OpenJob[] = [];
  const hasWork = () => jobs.some(({ job }) => waitingCount(memory, job.id));
  let coordinator: Coordinator | undefined;
  const coordinate = () => (coordinator ??= openCoordinator(desk));

  async function open(posting: string, wishes?: Wishes): Promise<OpenJob> {
    const job = await openForWork(desk, posting, wishes);
    jobs.push(job);
    return job;
  }

  async function workOff(): Promise<Postponed | undefined> {
    // An erasure, an overrule or a kill may have left limits that no longer fit.
    if (!coordinator) openTierFitter(memory)(jobs);
    if (!coordinator && !gateway?.hasBatchWork && !hasWork()) return undefined;
    const working = coordinate();
    try {
      while (!signal.aborted && (await working.step(jobs))) await working.nap(CHECK_POSTINGS_EVERY_MS);
    } finally {
      await working.close();
    }
    return working.shortfall;
  }

  const looking = setInterval(() => hasWork() && coordinate().headStart(jobs), LOOK_EVERY_MS);
  try {
    return { assignments: await assign(desk, request, open).finally(() => clearInterval(looking)), workOff };
  } catch (error) {
    await coordinator?.close();
    throw error;
  }
}
