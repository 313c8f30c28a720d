import { isDeepStrictEqual } from 'node:util';
import { type Anomaly, SKILL_KIND } from '../domain/flag.js';
import { audit } from './audit.js';
import { type Memory, newId } from './database.js';
import { type Document, documentsWhere, membersOf, requeue } from './documents.js';
import { letIn } from './erasure/gate.js';
import { replaceFlags } from './flags.js';

export interface Arrival {
  path: string;
  file: string;
  size: number;
  stamp: string;
  hash: string | null;
  fault?: Anomaly;
  parentId?: string;
}

/** Where arrivals go. The batch is only opened when a new file needs it. */
export interface Destination {
  jobId: string;
  batchId(): number;
  /** Whether a known file is no longer where it was, so that the same bytes elsewhere are that file, moved. */
  isGone(known: Document): boolean;
}

function withSameBytes(memory: Memory, jobId: string, { hash, size }: Arrival | Document): Document[] {
  // Empty uploads all share one hash, yet each is a different applicant to write to.
  return hash && size > 0 ? documentsWhere(memory, 'job_id = ? AND hash = ? ORDER BY rowid', jobId, hash) : [];
}

/**
 * Of files with the same bytes one is screened, and the others point to it. A copy that overwrote an application is
 * screened too, because only that raises the flag about the applicant who is gone.
 */
export function settleCopies(
  memory: Memory,
  copies: Document[],
  keep = copies.find((copy) => copy.status !== 'duplicate'),
): void {
  const original = keep ?? copies[0];
  if (!original) return;
  if (original.status === 'duplicate') requeue(memory, original.id);
  for (const copy of copies.filter(({ id, duplicateOf }) => id !== original.id && duplicateOf !== original.id)) {
    if (copy.replaced && copy.status !== 'duplicate') continue;
    memory.run(
      "UPDATE documents SET status = 'duplicate', duplicate_of = ?, ticket = ticket + 1 WHERE id = ?",
      original.id,
      copy.id,
    );
    replaceFlags(memory, copy.id, []);
    audit(memory, { event: 'duplicate-found', subject: copy.id, detail: { of: original.id } });
  }
}

function move(memory: Memory, document: Document, arrival: Arrival): void {
  for (const { id, path, file } of [document, ...membersOf(memory, document.id)]) {
    memory.run(
      'UPDATE documents SET path = ?, file = ? WHERE id = ?',
      arrival.path + path.slice(document.path.length),
      arrival.file + file.slice(document.file.length),
      id,
    );
  }
  memory.run('UPDATE documents SET stamp = ? WHERE id = ?', arrival.stamp, document.id);
  if (arrival.path === document.path) return;
  audit(memory, { event: 'file-moved', subject: document.id, detail: { from: document.path, to: arrival.path } });
}

function overwrite(memory: Memory, document: Document, arrival: Arrival): void {
  const { id, name, email, phone, hash } = document;
  const replaced = hash && (name || email) ? { name, email, phone, hash } : document.replaced;
  memory.run(
    `UPDATE documents SET hash = @hash, size = @size, stamp = @stamp, fault = @fault, replaced = @replaced,
       as_resume = 0, name = NULL, email = NULL, phone = NULL
     WHERE id = @id`,
    { ...arrival, id, fault: JSON.stringify(arrival.fault ?? null), replaced: JSON.stringify(replaced) },
  );
  requeue(memory, id);
  // No later result would close these while the model is off.
  replaceFlags(memory, id, [], ({ kind }) => kind === SKILL_KIND);
  audit(memory, { event: 'file-changed', subject: id, detail: { from: hash, to: arrival.hash } });
  settleCopies(memory, withSameBytes(memory, document.jobId, document));
}

function add(memory: Memory, arrival: Arrival, to: Destination): void {
  const id = newId('d');
  memory.run(
    `INSERT INTO documents (id, job_id, batch_id, parent_id, path, file, size, stamp, hash, fault, status, added_at)
     VALUES (@id, @jobId, @batchId, @parentId, @path, @file, @size, @stamp, @hash, @fault, 'pending', @now)`,
    {
      ...arrival,
      id,
      jobId: to.jobId,
      batchId: to.batchId(),
      parentId: arrival.parentId ?? null,
      fault: JSON.stringify(arrival.fault ?? null),
      now: memory.now(),
    },
  );
  audit(memory, { event: 'file-added', subject: id, detail: { path: arrival.path, hash: arrival.hash } });
}

/** Takes a file in as new, changed, moved, a copy, or already known. Call it inside a transaction. */
export function admit(memory: Memory, found: Arrival, to: Destination): void {
  const arrival = letIn(memory, found, to.jobId);
  if (!arrival) return;
  const [known] = documentsWhere(memory, 'job_id = ? AND path = ?', to.jobId, arrival.path);
  const twins = withSameBytes(memory, to.jobId, arrival);
  const unchanged = known?.hash === arrival.hash && isDeepStrictEqual(known.fault, arrival.fault ?? null);
  const moved = known || arrival.parentId ? undefined : twins.find((twin) => !twin.parentId && to.isGone(twin));
  const same = unchanged ? known : moved;
  if (same) {
    move(memory, same, arrival);
    return;
  }
  if (known) overwrite(memory, known, arrival);
  else add(memory, arrival, to);
  const original = twins.find((twin) => twin.status !== 'duplicate');
  if (original) settleCopies(memory, withSameBytes(memory, to.jobId, arrival), original);
}
