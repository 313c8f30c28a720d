import { folded } from '../../domain/names.js';
import type { Memory } from '../../memory/database.js';
import { recall } from '../../memory/readings.js';
import { hashesWith, indexTheRest, termsOf } from '../../memory/search.js';
import { NO_VEIL, veilOver } from './blind.js';
import type { Entry } from './rows.js';

const SNIPPET_LENGTH = 160;

export function searchFor(memory: Memory, query: string, blind: boolean): (entry: Entry) => boolean {
  indexTheRest(memory);
  const hashes = hashesWith(memory, termsOf(query));
  const wanted = folded(query.trim());
  const known = ({ id, name, email, file }: Entry) =>
    blind ? `candidate ${id.slice(-5)}` : `${id} ${name ?? ''} ${email ?? ''} ${file}`;
  // A duplicate has its original's bytes, and would only be the same hit again.
  return (entry) =>
    (entry.status !== 'duplicate' && hashes.has(entry.hash ?? '')) || folded(known(entry)).includes(wanted);
}

export function snippetOf(memory: Memory, entry: Entry, terms: readonly string[], blind = false): string | undefined {
  const { read, parsed } = entry.hash ? recall(memory, entry.hash) : {};
  const lines = (blind ? veilOver(parsed?.profile, entry) : NO_VEIL).lines(read?.reading.lines ?? []);
  const hits = (line: string) => terms.map((term) => folded(line).indexOf(folded(term))).filter((at) => at >= 0);
  const best = lines.reduce((most, line) => (hits(line).length > hits(most).length ? line : most), '');
  const from = best.length > SNIPPET_LENGTH ? Math.max(0, Math.min(...hits(best)) - SNIPPET_LENGTH / 3) : 0;
  const cut = best
    .slice(from, from + SNIPPET_LENGTH)
    .replaceAll('\t', ' ')
    .toWellFormed();
  return best ? `${from ? '…' : ''}${cut}${from + SNIPPET_LENGTH < best.length ? '…' : ''}` : undefined;
}
