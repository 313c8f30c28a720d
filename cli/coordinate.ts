import fs from 'fs-extra';
import { StoppedEarly, UsageError } from '../domain/errors.js';
import { openMemory } from '../memory/database.js';
import { documentsOf } from '../memory/documents.js';
import { exportMemory } from '../memory/export.js';
import { lockWorkspace } from '../memory/lock.js';
import { PRIVATE_FOLDER, removeUnfinished, replaceFile, type Workspace } from '../memory/workspace.js';
import { compareDocuments } from '../orchestrator/compare.js';
import { workOff } from '../orchestrator/coordinator.js';
import type { CoordinatorEvent, Desk, Kit } from '../orchestrator/desk.js';
import type { OpenJob } from '../orchestrator/standard.js';
import { buildReport } from '../report/build.js';
import { reportPage } from '../report/html/page.js';
import { counted } from '../report/shape.js';
import { progressMeter } from './progress.js';
import { ensureSettingsFile } from './settings.js';
import { say, tell } from './terminal.js';
import { rubricLines, summaryLines } from './views.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const EXPORT_EVERY_MS = 3000;

/** Makes this process the workspace's coordinator for the length of `work`. */
export async function atDesk(workspace: Workspace, kit: Kit, work: (desk: Desk) => Promise<void>): Promise<void> {
  if (fs.statSync(workspace.root, { throwIfNoEntry: false })?.isFile())
    throw new UsageError(`${workspace.root} is a file. After --workspace, name a folder.`);
  await fs.ensureDir(workspace.root, PRIVATE_FOLDER);
  const unlock = lockWorkspace(workspace);
  const memory = openMemory(workspace);
  const stop = new AbortController();
  const meter = progressMeter();
  let [exported, exportAfter] = [Promise.resolve(), 0];

  function emit(event: CoordinatorEvent): void {
    if (event.type === 'notice') tell(`Warning: ${event.message}`);
    else if (event.type === 'standard')
      tell(
        ...(event.changed ? ['The posting or rubric changed. Everyone is scored again under:'] : []),
        ...rubricLines(event.standard.rubric),
        '',
      );
    else meter(event.done, event.left);
    const began = performance.now();
    if (event.type !== 'progress' || began < exportAfter) return;
    exportAfter = Infinity;
    // A failure here comes back at the last export, where it is reported. A large memory is exported less often.
    exported = exportMemory(memory)
      .catch(() => {})
      .then(() => {
        exportAfter = performance.now() + Math.max(EXPORT_EVERY_MS, (performance.now() - began) * 20);
      });
  }

  // npm passes Ctrl-C on, so one key press may arrive twice; the handler stays, so that the second cannot kill the run.
  const onSignal = () => stop.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    await removeUnfinished(workspace);
    await ensureSettingsFile(workspace);
    await work({ ...kit, memory, emit, signal: stop.signal });
  } finally {
    await exported;
    await exportMemory(memory).finally(() => {
      memory.close();
      unlock();
      for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    });
  }
}

export interface Assignment {
  open: OpenJob;
  /** System files that were skipped in its inboxes. */
  litter?: number;
  /** Files that a stop kept from being taken in. */
  untaken?: number;
}

/** Screens whatever waits in these jobs, writes their reports and shows their summaries. */
export async function finishJobs(desk: Desk, assignments: readonly Assignment[]): Promise<void> {
  const { memory, signal } = desk;
  await workOff(
    desk,
    assignments.map(({ open }) => open),
  );
  let [done, left] = [0, 0];
  for (const { open, litter = 0, untaken = 0 } of assignments) {
    if (!signal.aborted) await compareDocuments(desk, open);
    const report = buildReport(memory, open.job.id);
    const path = memory.workspace.report(open.job.name);
    await replaceFile(path, reportPage(report));
    done += report.counts.files - report.counts.pending;
    left += report.counts.pending + untaken;
    const skipped = documentsOf(memory, open.job.id).reduce((sum, document) => sum + document.litter, litter);
    if (!signal.aborted) say('', ...summaryLines(report, skipped), '');
    say(`Report: ${path}`, `Rubric: ${memory.workspace.rubric(open.job.name)}`);
  }
  if (signal.aborted)
    throw new StoppedEarly(
      `Stopped as asked, with ${counted(done, 'file')} done and ${left} left. Nothing is lost: run the same command to go on.`,
    );
}
