import { openMemory } from '../memory/database.js';
import type { Visit } from '../review/operations/operation.js';
import { keepReportsFresh } from './fresh-reports.js';
import { existingWorkspace, type Where } from './lookup.js';
import { liveKit, reviewerName } from './visit.js';

export type ReviewerOptions = Where & { name?: string };

/** Runs a reviewer's operations from the terminal, and rewrites the reports that they change. */
export async function asReviewer(options: ReviewerOptions, use: (visit: Visit) => Promise<void>): Promise<void> {
  const memory = openMemory(existingWorkspace(options.workspace));
  const actor = { name: reviewerName(options.name), role: 'person' as const };
  const publish = keepReportsFresh(memory);
  await use({ memory, actor, mayWrite: true, kit: liveKit(memory.workspace) })
    .finally(publish)
    .finally(() => memory.close());
}
