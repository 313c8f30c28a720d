import type { Decided } from '../domain/decision.js';
import { fingerprint } from '../domain/hash.js';
import type { Memory } from './database.js';
import { decisionsAboutJob } from './decisions.js';
import type { Standard } from './jobs.js';

/** A confirmation holds for as long as the posting is read the same way. Edits of the rubric do not end it. */
export function basisOfReading({ statements }: Pick<Standard, 'statements'>): string {
  return fingerprint(statements.map(({ text, kind, required }) => [text, kind, required]));
}

export function findConfirmation(
  memory: Memory,
  jobId: string,
  standard: Pick<Standard, 'statements'>,
): Decided | undefined {
  const basis = basisOfReading(standard);
  return decisionsAboutJob(memory, jobId).findLast(
    (each) => each.choice.kind === 'reading' && each.basis === basis && !each.undone,
  );
}

/** The posting's reading is doubtful, and no person has confirmed the rubric. */
export function isProvisional(memory: Memory, jobId: string, standard: Standard): boolean {
  return standard.rubric.doubts.length > 0 && !findConfirmation(memory, jobId, standard);
}
