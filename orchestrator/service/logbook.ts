import type { Memory } from '../../memory/database.js';
import { listJobs } from '../../memory/jobs.js';
import { endRun, FINISHED, lastRun, type Run, startRun } from '../../memory/runs.js';
import { screenedSince } from '../../memory/tallies.js';
import type { Desk } from '../desk.js';
import type { Duty, Liaison } from './duty.js';
import { adoptSchedule, nextDue, tickOff } from './timetable.js';

/** The runs under way. They outlast a shift. */
export interface Underway {
  scheduled?: Run;
  /** Work outside the schedule since the last quiet time. */
  spell?: Run;
  jobIds: Set<string>;
}

/** A spell that was cut short sent only an alert. It goes on, so that the next digest tells of its files too. */
export function takeUpSpell(memory: Memory, underway: Underway): void {
  const last = lastRun(memory);
  if (last?.kind !== 'watch' || last.outcome === FINISHED) return;
  for (const { id } of listJobs(memory)) if (screenedSince(memory, id, last.startedAt)) underway.jobIds.add(id);
  if (underway.jobIds.size) underway.spell = startRun(memory, 'watch', null, last.startedAt);
}

/** Says when a service's runs begin and end. */
export interface Logbook {
  readonly due: number | undefined;
  /** For the queue's scheduler. */
  ring(): void;
  startIfDue(): void;
  /** Notes the jobs that have changed since `since`, and ends a spell that has been quiet for long enough. */
  note(changed: readonly string[], busy: boolean, since: string): void;
  readonly quietMs: number;
  endScheduled(jobIds: readonly string[], trouble?: string): void;
}

/** How late the queue's scheduler may ring before the run starts without it, as after a sleep of the machine. */
const OVERDUE_MS = 5000;

export function openLogbook(desk: Desk, duty: Duty, liaison: Liaison, underway: Underway): Logbook {
  const { memory, settings } = desk;
  if (!duty.onCall) adoptSchedule(memory, duty.schedule);
  let [due, rung, activeAt] = [duty.schedule && nextDue(memory), false, performance.now()];

  /** A scheduled run's digest also speaks for the spell that it falls into. */
  function conclude(run: Run, jobIds: readonly string[], trouble?: string): void {
    const { spell } = underway;
    memory.transaction(() => {
      if (run.kind === 'scheduled') tickOff(memory, run);
      if (spell && spell !== run) endRun(memory, spell, FINISHED);
      const startedAt = spell && spell.startedAt < run.startedAt ? spell.startedAt : run.startedAt;
      liaison.conclude({ ...run, startedAt }, jobIds, trouble);
    });
    Object.assign(underway, { scheduled: undefined, spell: undefined, jobIds: new Set() });
    due = duty.schedule && nextDue(memory);
  }

  return {
    get due() {
      return due;
    },
    ring() {
      rung = true;
    },
    startIfDue() {
      if (due === undefined || underway.scheduled || Date.parse(memory.now()) < due + (rung ? 0 : OVERDUE_MS)) return;
      underway.scheduled = startRun(memory, 'scheduled', new Date(due).toISOString());
      rung = false;
      desk.emit({ type: 'run-started', run: underway.scheduled });
    },
    note(changed, busy, since) {
      if (changed.length || busy) activeAt = performance.now();
      for (const id of changed) underway.jobIds.add(id);
      if (underway.scheduled) return;
      if (changed.length) underway.spell ??= startRun(memory, 'watch', null, since);
      if (underway.spell && this.quietMs > settings.notify.quietSeconds * 1000)
        conclude(underway.spell, [...underway.jobIds]);
    },
    get quietMs() {
      return performance.now() - activeAt;
    },
    endScheduled(jobIds, trouble) {
      if (underway.scheduled) conclude(underway.scheduled, jobIds, trouble);
    },
  };
}
