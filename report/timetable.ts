import { inZone } from '../domain/time.js';
import type { Memory } from '../memory/database.js';
import { factOf } from '../memory/facts.js';
import { FINISHED, lastRun } from '../memory/runs.js';

/** What is running in a workspace, its next run and its last. `locked` says whether a coordinator holds it. */
export async function timetableLines(memory: Memory, locked: boolean): Promise<string[]> {
  const [service, schedule] = [locked ? factOf(memory, 'service') : undefined, factOf(memory, 'schedule')];
  const timezone = schedule?.timezone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const at = (time: string | number) => inZone(time, timezone);
  const lines = [
    ...(locked && !service?.folders.length ? ['A run is in progress.'] : []),
    ...(service?.folders.length
      ? [`${service.watching ? 'Watching' : 'On a schedule for'} ${service.folders.join(', ')}.`]
      : []),
    ...(service?.warnings.map((warning) => `Warning: ${warning}`) ?? []),
  ];
  const last = (schedule && lastRun(memory, 'scheduled')) || lastRun(memory);
  if (schedule) {
    const running = locked && last?.kind === 'scheduled' && !last.endedAt;
    const due = (await import('../domain/schedule.js')).nextAfter(
      schedule,
      Date.parse(running ? last.startedAt : schedule.through),
    );
    const missed = due < Date.parse(memory.now()) ? ', and is made up for at the next start' : '';
    lines.push(
      `Next run: ${at(due)}, by "${schedule.pattern}"${service?.folders.length ? '.' : `. It needs Second Look to be running${missed}.`}`,
    );
  }
  if (last) {
    const outcome = last.outcome ?? (locked ? 'still at work' : 'killed before its end');
    const ending = outcome === FINISHED && last.endedAt ? `finished ${at(last.endedAt)}` : outcome;
    lines.push(`Last run: started ${at(last.startedAt)}; ${ending}`);
  }
  return lines;
}
