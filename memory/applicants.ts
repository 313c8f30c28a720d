import { admit } from './admission.js';
import { openBatch } from './batches.js';
import type { Memory } from './database.js';
import { documentsOf, stampOfCopy } from './documents.js';

/** Gives a job the applicants of other jobs: each file once, from its copy in the workspace. */
export function admitApplicants(memory: Memory, jobId: string, from: readonly string[]): void {
  let batchId: number | undefined;
  const destination = { jobId, batchId: () => (batchId ??= openBatch(memory, jobId)), isGone: () => false };
  const taken = new Set(documentsOf(memory, jobId).map(({ hash }) => hash));
  memory.transaction(() => {
    for (const { path, file, size, stamp, hash, status } of from.flatMap((id) => documentsOf(memory, id))) {
      if (!hash || taken.has(hash) || status === 'container' || status === 'duplicate') continue;
      taken.add(hash);
      // Two jobs may have seen different files at one path.
      admit(
        memory,
        { path: stampOfCopy(memory, jobId, path) === undefined ? path : `${path}#${hash}`, file, size, stamp, hash },
        destination,
      );
    }
  });
}
