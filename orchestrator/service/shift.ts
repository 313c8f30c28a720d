import { inZone } from '../../domain/time.js';
import { DOUBTFUL_STILL_MS } from '../../intake/settling.js';
import { ModelStop, Postponed } from '../../model/trouble.js';
import { openCoordinator } from '../coordinator.js';
import type { Desk } from '../desk.js';
import { openCounter } from './counter.js';
import type { Duty, Liaison } from './duty.js';
import { openFolders } from './folders.js';
import { openJobs } from './jobs.js';
import { openLogbook, type Underway } from './logbook.js';
import { openUpkeep } from './upkeep.js';

const NAP_MS = { active: 250, idle: 1000 };
/** A scheduled run does not wait for ever for a file that keeps changing. */
const SETTLE_WITHIN_MS = DOUBTFUL_STILL_MS + 5000;
const [ON_CALL_MS, MODEL_PAUSE_MS] = [60_000, 300_000];

/**
 * Stays on duty with one set of skills and settings and one gateway to the model. It gives `relieved` when those have
 * been edited, or when the model needs a fresh start: after an outage, or for the next run's budget.
 */
export async function workShift(
  desk: Desk,
  duty: Duty,
  liaison: Liaison,
  underway: Underway,
): Promise<'relieved' | 'over'> {
  const { memory, signal } = desk;
  const { watching, schedule, onCall } = duty;
  const [coordinator, jobs, logbook] = [
    openCoordinator(desk),
    openJobs(desk),
    openLogbook(desk, duty, liaison, underway),
  ];
  const folders = openFolders(desk, duty, jobs, coordinator.wake);
  const [counter, upkeep] = [openCounter(desk, jobs), openUpkeep(desk, liaison)];
  const allJobIds = () => jobs.all.map(({ job }) => job.id);
  let scanned: { runId: string; jobs: number; at: number } | undefined;
  let downSince: number | undefined;

  /** Returns whether a scheduled run still waits for files. */
  async function takeIn(): Promise<boolean> {
    const { scheduled } = underway;
    const first = scheduled !== undefined && scanned?.runId !== scheduled.id;
    if (watching || scheduled) await folders.tend(first);
    // A job's files only begin to settle once it is open.
    if (scheduled && (first || scanned?.jobs !== jobs.all.length))
      scanned = { runId: scheduled.id, jobs: jobs.all.length, at: performance.now() };
    liaison.warn(folders.warnings);
    return folders.ready || (folders.unsettled && performance.now() - (scanned?.at ?? 0) < SETTLE_WITHIN_MS);
  }

  function needsFreshGateway(shortfall: Postponed | undefined, runEnded: boolean): boolean {
    if (!watching) return desk.gateway !== undefined && !underway.scheduled && (runEnded || shortfall !== undefined);
    if (!shortfall) return false;
    if (shortfall.until === 'new-budget') throw shortfall;
    if (downSince === undefined) liaison.modelIsDown(shortfall.message);
    downSince ??= performance.now();
    return performance.now() - downSince > MODEL_PAUSE_MS;
  }

  try {
    if (!onCall) await coordinator.warm();
    if (schedule) await coordinator.keepTime(schedule, () => [logbook.ring(), coordinator.wake()]);
    const { due } = logbook;
    const next =
      due && schedule ? { at: new Date(due).toISOString(), inWords: inZone(due, schedule.timezone) } : undefined;
    desk.emit({ type: 'on-duty', folders: duty.folders, watching, next });
    while (!signal.aborted) {
      // A request may count on an edit that was made just before it, such as a new password.
      const requests = counter.fresh();
      if (await liaison.isStale(requests.length > 0)) return 'relieved';
      logbook.startIfDue();
      const [{ scheduled }, began] = [underway, memory.now()];
      const arriving = await takeIn();
      await counter.accept(requests);

      const busy = await coordinator.step(
        jobs.all.filter(({ job }) => watching || scheduled || counter.jobIds.includes(job.id)),
      );
      const [{ shortfall }, ripe] = [coordinator, counter.ripe(busy)];
      const runEnds = scheduled !== undefined && !busy && !arriving && !signal.aborted;
      logbook.note(await upkeep.tend(jobs.all, busy, ripe.length > 0 || runEnds), busy || requests.length > 0, began);
      counter.answer(ripe, shortfall && { message: shortfall.message, exitCode: 3 });
      if (runEnds) logbook.endScheduled(allJobIds(), shortfall?.message ?? folders.obstacle);

      if (!busy && needsFreshGateway(shortfall, runEnds)) return 'relieved';
      if (onCall && logbook.quietMs > ON_CALL_MS) break;
      liaison.tick();
      await coordinator.nap(busy || folders.unsettled || scheduled || onCall ? NAP_MS.active : NAP_MS.idle);
    }
    return 'over';
  } catch (error) {
    // A spend limit or a ceiling costs this night's run, and not the next one's.
    const passing = (error instanceof ModelStop || error instanceof Postponed) && error.exitCode === 3;
    if (!passing || watching || !underway.scheduled || signal.aborted) throw error;
    logbook.endScheduled(allJobIds(), error.message);
    return 'relieved';
  } finally {
    await Promise.all([coordinator.close(), folders.close(), upkeep.close()]);
  }
}
