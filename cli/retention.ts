import { DAY_MS } from '../domain/time.js';
import type { Memory } from '../memory/database.js';
import { applicationsIn } from '../memory/erasure/applications.js';
import { erase } from '../memory/erasure/erase.js';
import { closeErasures, openErasures } from '../memory/erasure/marks.js';
import { planErasure } from '../memory/erasure/plan.js';
import { dropOldPages, rewriteDatabase, sweepOriginals } from '../memory/erasure/sweep.js';
import { sweepUploads } from '../memory/erasure/uploads.js';
import { listJobs } from '../memory/jobs.js';
import { timeIn } from '../memory/outbox.js';
import type { Desk } from '../orchestrator/desk.js';
import { peopleIn } from '../orchestrator/people.js';
import { publish } from '../report/publish.js';
import { counted } from '../report/shape.js';
import { log, warn } from './log.js';

const RETENTION_EVERY_MS = 3_600_000;
const TRY_AGAIN_MS = 30_000;
/** Further back than this, a date cannot be written. */
const MOST_DAYS = 500_000;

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

/** Forgets the people whose last application is older than `retentionDays`, and finishes any erasure that was cut short. */
export async function applyRetention(desk: Desk): Promise<void> {
  const { memory, settings } = desk;
  if (settings.retentionDays) {
    const cutOff = timeIn(memory, -Math.min(settings.retentionDays, MOST_DAYS) * DAY_MS);
    const people = (await peopleIn(memory, desk)).filter((person) => person.every(({ at }) => at < cutOff));
    if (people.length) {
      memory.transaction(() =>
        erase(memory, planErasure(memory, people.flat(), applicationsIn(memory), false), 'retention'),
      );
      const line = `Forgot ${counted(people.length, 'person', 'people')} after ${counted(settings.retentionDays, 'day')} (retentionDays).`;
      log('info', 'forgotten', { people: people.length }, line);
    }
  }
  await finishErasures(desk);
}

/** For a service, which calls `tend` between its steps. */
export function openRetention(): { tend(desk: Desk): Promise<void> } {
  let [appliedAt, triedAt, tried] = [0, 0, 0];
  let days: number | undefined;
  return {
    async tend(desk) {
      const now = Date.parse(desk.memory.now());
      const newest = openErasures(desk.memory).at(-1)?.id;
      if (Math.abs(now - appliedAt) > RETENTION_EVERY_MS || days !== desk.settings.retentionDays) {
        [appliedAt, days] = [now, desk.settings.retentionDays];
        await applyRetention(desk);
      } else if (newest && (newest > tried || Math.abs(now - triedAt) > TRY_AGAIN_MS)) {
        [triedAt, tried] = [now, newest];
        await finishErasures(desk);
      }
    },
  };
}
