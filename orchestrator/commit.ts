import { type Identity, NOBODY } from '../domain/document.js';
import { type Anomaly, COMPARED_KIND } from '../domain/flag.js';
import { MEGABYTE } from '../domain/settings.js';
import type { Outcome, StoredMember, TaskResult } from '../domain/task.js';
import { admit } from '../memory/admission.js';
import { audit } from '../memory/audit.js';
import { containersOf, type Document, findDocument, finishDocument, membersOf, requeue } from '../memory/documents.js';
import { replaceFlags } from '../memory/flags.js';
import type { Standard } from '../memory/jobs.js';
import { recallAttempts, remember } from '../memory/readings.js';
import { saveResult } from '../memory/results.js';
import { decide, type Ruling } from './decide.js';
import { type Desk, meansOfReading, versionsFor } from './desk.js';

/** The reader sees one archive at a time; only memory knows what nested ones add up to. */
function nestingFault(
  { memory, settings: { limits } }: Desk,
  archive: Document,
  members: StoredMember[],
): Anomaly | undefined {
  const around = containersOf(memory, archive);
  const tooLarge = (reason: string) => ({ kind: 'too-large', reason });
  if (around.length >= limits.archiveDepth)
    return tooLarge(`Archives are nested more than ${limits.archiveDepth} deep (limits.archiveDepth).`);
  const outermost = around.at(-1);
  if (!outermost) return undefined;
  const others = membersOf(memory, outermost.id).filter(({ parentId }) => parentId !== archive.id);
  const all = [...others, ...members];
  if (all.length > limits.archiveMembers)
    return tooLarge(
      `With it, ${outermost.file} holds more than ${limits.archiveMembers} files (limits.archiveMembers).`,
    );
  if (all.reduce((sum, { size }) => sum + size, 0) <= limits.archiveMegabytes * MEGABYTE) return undefined;
  return tooLarge(
    `With it, ${outermost.file} unpacks to more than ${limits.archiveMegabytes} MB (limits.archiveMegabytes).`,
  );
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

function withSharedState(desk: Desk, document: Document, outcome: Outcome): Outcome {
  const fault = outcome.members && nestingFault(desk, document, outcome.members);
  if (fault) return { learned: {}, anomalies: [fault] };
  return { ...outcome, anomalies: [...outcome.anomalies, ...replacement(document, outcome.person)] };
}

function admitMembers({ memory }: Desk, archive: Document, members: readonly StoredMember[]): void {
  const destination = { jobId: archive.jobId, batchId: () => archive.batchId, isGone: () => false };
  for (const { name, ...member } of members) {
    const place = { path: `${archive.path}/${name}`, file: `${archive.file}/${name}`, parentId: archive.id, stamp: '' };
    admit(memory, { ...member, ...place }, destination);
  }
}

function record(desk: Desk, document: Document, outcome: Outcome, ruling: Ruling, standard: Standard): void {
  const { memory } = desk;
  const { id, hash } = document;
  if ('attempts' in ruling) {
    requeue(memory, id, ruling.attempts);
    const { remedy, flag } = ruling.attempts.at(-1) ?? {};
    audit(memory, {
      event: 'remedy-taken',
      subject: id,
      actor: flag?.decidedBy,
      detail: { remedy, kind: flag?.kind, reason: flag?.reason },
    });
    return;
  }
  const { status, flags } = ruling;
  const assessment = status === 'scored' ? outcome.assessment : undefined;
  if (hash) remember(memory, hash, outcome.learned, versionsFor(desk, document), document.attempts);
  if (hash && assessment) saveResult(memory, standard.id, { ...assessment, documentId: id, hash });
  finishDocument(memory, id, status, outcome, meansOfReading(desk, document.jobId));
  const detail = { status, hash, standard: standard.number, score: assessment?.score, tier: assessment?.tier };
  audit(memory, { event: 'screened', subject: id, detail });
  // Comparing documents keeps its own flags up to date.
  replaceFlags(memory, id, flags, (kind) => kind !== COMPARED_KIND);
  admitMembers(desk, document, outcome.members ?? []);
}

/**
 * Decides on a result and commits it with its flags and audit entries in one transaction.
 * Returns whether the document is now finished. A result whose ticket has lapsed changes nothing.
 */
export async function commit(
  desk: Desk,
  result: TaskResult,
  standardOf: (jobId: string) => Standard,
): Promise<boolean> {
  const { memory } = desk;
  function awaited(): Document | undefined {
    const document = findDocument(memory, result.documentId);
    return document?.status === 'pending' && document.ticket === result.ticket ? document : undefined;
  }
  const document = awaited();
  if (!document) return false;

  const outcome = withSharedState(desk, document, result.outcome);
  const readBefore = document.hash && outcome.wasRead && !outcome.learned.read;
  const earlier = readBefore ? recallAttempts(memory, document.hash as string, versionsFor(desk, document)) : [];
  const ruling = await decide(outcome, [...earlier, ...document.attempts], desk);
  return memory.transaction(() => {
    // Deciding may take a while, and the document may have moved on meanwhile.
    if (!awaited()) return false;
    record(desk, document, outcome, ruling, standardOf(document.jobId));
    return 'status' in ruling;
  });
}
