import { StoppedEarly, UsageError, UserError } from '../domain/errors.js';
import { minuteOf } from '../domain/time.js';
import { type Memory, newId } from '../memory/database.js';
import { WorkspaceBusy } from '../memory/lock.js';
import { endRun, FINISHED, type Run, unendedRuns } from '../memory/runs.js';
import type { Workspace } from '../memory/workspace.js';
import type { Desk, Kit } from '../orchestrator/desk.js';
import { alertAtOnce, deliver, queueAlert, queueDigest } from '../report/notify/index.js';
import { currentCaller } from './caller.js';
import { log, warn } from './log.js';
import { explained, messageAbout } from './trouble.js';

// Each run ends in one notification: its digest, or the alert that says why it stopped.

const PATIENCE_MS = { finished: 20_000, stopped: 3000 };
const alerted = new WeakSet<object>();

export function concludeRun({ memory, settings }: Desk, run: Run, jobIds: readonly string[], trouble?: string): void {
  const outcome = trouble ?? FINISHED;
  memory.transaction(() => {
    endRun(memory, run, outcome);
    if (trouble) queueAlert(memory, settings.notify, { id: run.id, message: trouble });
    else queueDigest(memory, settings.notify, { id: run.id, jobIds: [...jobIds], since: run.startedAt });
  });
  log(trouble ? 'warn' : 'info', 'run-ended', { run: run.id, kind: run.kind, outcome });
}

/** A process that is killed can send no alert, so the next one does. */
export function concludeKilledRuns(desk: Desk): void {
  for (const run of unendedRuns(desk.memory)) {
    const began = `${minuteOf(run.startedAt)} UTC`;
    concludeRun(
      desk,
      run,
      [],
      `The run of ${began} was killed, or its machine went down. Finished work was kept, and Second Look has been started again.`,
    );
  }
}

/** Ends the run that `error` stopped. If even that cannot be written, `alerting` sends the alert. */
export function concludeAfter(desk: Desk, run: Run, error: unknown): void {
  try {
    concludeRun(desk, run, [], messageAbout(error, desk.memory.workspace.root));
    if (error instanceof Object) alerted.add(error);
  } catch {
    // The disk is full.
  }
}

export async function sendNotifications({
  memory,
  settings,
  signal,
}: Pick<Desk, 'settings' | 'signal'> & { memory: Memory }): Promise<void> {
  const patienceMs = signal.aborted ? PATIENCE_MS.stopped : PATIENCE_MS.finished;
  for (const warning of await deliver(memory, settings.notify, { patienceMs })) warn(warning);
}

/** Sees to it that trouble is heard of also where no run could be recorded, unless someone is there to read it. */
export async function alerting(workspace: Workspace, { settings }: Kit, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    const attended = currentCaller() !== undefined || process.stderr.isTTY;
    const heard = alerted.has(error as object) || attended || error instanceof WorkspaceBusy;
    const alert = { id: newId('r'), message: messageAbout(error, workspace.root) };
    for (const warning of heard ? [] : await alertAtOnce(settings.notify, alert)) warn(warning);
    throw explained(error, workspace.root) ?? error;
  }
}

/** The error of the class that has this exit code. */
export function troubleOf({ message, exitCode }: Pick<UserError, 'message' | 'exitCode'>): UserError {
  return new ({ 2: UsageError, 3: StoppedEarly }[exitCode] ?? UserError)(message);
}

/** For trouble that another process has already sent its alert about. */
export function heardOf<Trouble extends Error>(error: Trouble): Trouble {
  alerted.add(error);
  return error;
}
