import { type Identity, NOBODY } from '../domain/document.js';
import type { Anomaly } from '../domain/flag.js';
import type { Outcome, StoredMember } from '../domain/task.js';
import { containersOf, type Document, membersOf } from '../memory/documents.js';
import type { Desk } from './desk.js';
import { type Nesting, nestingFault } from './nesting.js';

function nestingOf({ memory }: Desk, archive: Document, members: StoredMember[]): Nesting {
  const around = containersOf(memory, archive);
  const outermost = around.at(-1);
  const others = outermost ? membersOf(memory, outermost.id).filter(({ parentId }) => parentId !== archive.id) : [];
  const all = [...others, ...members];
  const bytes = all.reduce((sum, { size }) => sum + size, 0);
  return { depth: around.length, outermost: (outermost ?? archive).file, members: all.length, bytes };
}

/** Two applicants may both call their file cv.pdf; the first must not vanish unseen. */
function replacement({ replaced }: Document, now: Identity = NOBODY): Anomaly[] {
  if (!replaced) return [];
  const same = (['email', 'name'] as const).some(
    (key) => replaced[key] && replaced[key].toLowerCase() === now[key]?.toLowerCase(),
  );
  const whose = [replaced.name, replaced.email].filter(Boolean).join(', ');
  const reason = `It overwrote an application from ${whose}, which the workspace keeps as originals/${replaced.hash}.`;
  return [{ kind: 'file-replaced', reason, variant: same ? 'same-person' : undefined }];
}

/** Adds the anomalies that no worker can see, since they lie between files. */
export function withSharedState(desk: Desk, document: Document, outcome: Outcome): Outcome {
  const fault = outcome.members && nestingFault(nestingOf(desk, document, outcome.members), desk.settings.limits);
  if (fault) return { learned: {}, anomalies: [fault] };
  return { ...outcome, anomalies: [...outcome.anomalies, ...replacement(document, outcome.person)] };
}
