import fs from 'fs-extra';
import { describeFile } from '../intake/find-files.js';
import { admit } from '../memory/admission.js';
import { audit } from '../memory/audit.js';
import { containersOf, type Document, documentsOf, requeue, treatAsResume } from '../memory/documents.js';
import { flagsOf } from '../memory/flags.js';
import { originalPath } from '../memory/originals.js';
import { type Desk, meansOfReading } from './desk.js';
import { copyIn } from './take-in.js';

function waitAgain({ memory }: Desk, document: Document, cause: string): void {
  // A member without a stored copy can only be had from its archive.
  const kept = document.hash && fs.existsSync(originalPath(memory.workspace.originals, document.hash));
  memory.transaction(() => {
    for (const { id } of [document, ...(kept ? [] : containersOf(memory, document))]) requeue(memory, id);
    audit(memory, { event: 'retried', subject: document.id, detail: { cause } });
  });
}

/** Unreadable is not for ever: a new password, limit or reader gives those files another try. */
export function retryWithNewMeans(desk: Desk, jobId: string): void {
  const means = meansOfReading(desk, jobId);
  for (const document of documentsOf(desk.memory, jobId)) {
    if (document.status === 'unreadable' && document.triedWith !== means)
      waitAgain(desk, document, 'new means of reading');
  }
}

/** The documents that `retry` takes when none is named. */
export function failedDocuments({ memory }: Desk, jobId: string): Document[] {
  const surprised = (id: string) => flagsOf(memory, id).some(({ open, kind }) => open && kind === 'unexpected');
  return documentsOf(memory, jobId).filter(
    ({ id, status }) => status === 'unreadable' || (status === 'needs-review' && surprised(id)),
  );
}

/** Tries a document again, from the file in the inbox if it is still there, else from the stored copy. */
export async function retry(desk: Desk, document: Document, asResume: boolean): Promise<void> {
  const { memory } = desk;
  const outermost = containersOf(memory, document).at(-1) ?? document;
  const arrival = await copyIn(desk, describeFile(outermost.path, outermost.file));
  memory.transaction(() => {
    waitAgain(desk, document, 'asked for');
    const destination = { jobId: document.jobId, batchId: () => document.batchId, isGone: () => false };
    if (arrival.hash) admit(memory, arrival, destination);
    if (!asResume) return;
    treatAsResume(memory, document.id);
    audit(memory, { event: 'declared-a-resume', subject: document.id, actor: 'person', detail: {} });
  });
}
