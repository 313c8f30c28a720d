import { groupedBy } from '../../domain/groups.js';
import { batchesOf } from '../../memory/batches.js';
import type { Memory } from '../../memory/database.js';
import { decisionsOfJob } from '../../memory/decisions.js';
import { flagsThatMatter, type StoredFlag } from '../../memory/flags.js';
import { currentStandard, type Standard } from '../../memory/jobs.js';
import { changeMark, type Listed, listDocuments } from '../../memory/listing.js';
import { isProvisional } from '../../memory/provisional.js';
import { holding, markAmong } from '../../report/decisions.js';
import { byFile, placesOf } from '../../report/ranks.js';
import type { Row } from '../api.js';

export interface Entry extends Row, Pick<Listed, 'hash' | 'email' | 'phone' | 'personId'> {
  percentile: number | null;
  /** Its place in the order of arrival. */
  arrival: number;
}

/** All of a job's documents at one moment. */
export interface Roll {
  standard: Standard;
  provisional: boolean;
  /** In the order of the ranking; then the rest by file. */
  entries: Entry[];
  byId: Map<string, Entry>;
  /** Only the open and the confirmed ones. */
  flags: StoredFlag[];
}

function kindsOf(flags: readonly StoredFlag[] | undefined, open: boolean): string[] {
  return flags ? [...new Set(flags.filter((flag) => flag.open === open).map(({ kind }) => kind))] : [];
}

function assemble(memory: Memory, jobId: string): Roll {
  const standard = currentStandard(memory, jobId);
  const provisional = isProvisional(memory, jobId, standard);
  const [listed, flags] = [listDocuments(memory, jobId, standard.id), flagsThatMatter(memory, jobId)];
  const flagsById = groupedBy(flags, ({ documentId }) => documentId);
  const decisions = groupedBy(decisionsOfJob(memory, jobId), ({ documentId }) => documentId);
  const [people, places] = [
    groupedBy(listed, ({ personId }) => personId),
    placesOf(listed, ({ personId }) => personId),
  ];
  const batches = new Map(batchesOf(memory, jobId).map(({ id }, index) => [id, index + 1]));
  const entries = listed.map((document, arrival): Entry => {
    const { id, revision, file, hash, name, email, phone, status, personId, score, tier, verdicts } = document;
    const [own, place] = [decisions.get(id), places.get(id)];
    // Field by field, since spreading 10,000 rows takes longer than reading them.
    return {
      id,
      revision,
      file,
      hash,
      name,
      email,
      phone,
      status,
      personId,
      score,
      tier,
      provisional: provisional && tier !== null,
      verdicts,
      rank: place?.rank ?? null,
      percentile: place?.percentile ?? null,
      openFlags: kindsOf(flagsById.get(id), true),
      confirmedFlags: kindsOf(flagsById.get(id), false),
      mark: own ? markAmong(own, hash) : null,
      notes: own ? holding(own, hash).filter(({ choice }) => choice.kind === 'note').length : 0,
      batch: batches.get(document.batchId) ?? 0,
      others: personId ? (people.get(personId)?.length ?? 1) - 1 : 0,
      arrival,
    };
  });
  entries.sort((a, b) => (b.score ?? -1) - (a.score ?? -1) || byFile(a, b));
  return { standard, provisional, entries, byId: new Map(entries.map((entry) => [entry.id, entry])), flags };
}

const latest = new WeakMap<Memory, { key: string; roll: Roll }>();

/** Made anew only after something has been written. */
export function rollOf(memory: Memory, jobId: string): Roll {
  const key = `${jobId} ${changeMark(memory)}`;
  const known = latest.get(memory);
  const roll = known?.key === key ? known.roll : memory.snapshot(() => assemble(memory, jobId));
  latest.set(memory, { key, roll });
  return roll;
}

export function rowOf(entry: Entry, blind = false): Row {
  const { id, revision, status, score, tier, rank, verdicts, openFlags, confirmedFlags, mark, notes, batch, others } =
    entry;
  const who = blind
    ? { name: `Candidate ${id.slice(-5).toUpperCase()}`, file: '' }
    : { name: entry.name, file: entry.file };
  return {
    id,
    revision,
    ...who,
    status,
    score,
    tier,
    provisional: entry.provisional,
    rank,
    verdicts,
    openFlags,
    confirmedFlags,
    mark,
    notes,
    batch,
    others,
  };
}
