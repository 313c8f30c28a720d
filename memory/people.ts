import type { Applicant } from '../domain/skill.js';
import { audit } from './audit.js';
import type { Memory } from './database.js';
import { documentsOf } from './documents.js';

/** Every document of a job that was read. */
export function applicantsOf(memory: Memory, jobId: string): Applicant[] {
  const rows = memory.all<Omit<Applicant, 'sketch' | 'isResume'> & { sketch: string; status: string }>(
    `SELECT id, file, name, email, phone, sketch, status FROM documents
     WHERE job_id = ? AND status IN ('scored', 'needs-review', 'not-a-resume')`,
    jobId,
  );
  return rows.map(({ status, ...row }) => ({
    ...row,
    isResume: status !== 'not-a-resume',
    sketch: JSON.parse(row.sketch),
  }));
}

/** Replaces the job's links between documents. Call it inside a transaction. */
export function linkPeople(memory: Memory, jobId: string, people: readonly string[][]): void {
  const wanted = new Map(people.flatMap((ids) => ids.map((id) => [id, ids[0] as string])));
  for (const { id, personId } of documentsOf(memory, jobId)) {
    const person = wanted.get(id) ?? null;
    if (person === personId) continue;
    memory.run('UPDATE documents SET person_id = ? WHERE id = ?', person, id);
    audit(memory, { event: person ? 'person-linked' : 'person-unlinked', subject: id, detail: { person } });
  }
}
