import { once } from 'node:events';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import fs from 'fs-extra';
import { codeOf, UsageError, UserError } from '../../domain/errors.js';
import { auditHead, chainFaults, wholeChain } from '../../memory/audit.js';
import type { Fault } from '../../memory/chain.js';
import { type Memory, openMemory } from '../../memory/database.js';
import { PRIVATE_FILE } from '../../memory/workspace.js';
import { counted } from '../../report/wording.js';
import { destination } from '../destination.js';
import { warn } from '../log.js';
import { existingWorkspace, type Where } from '../lookup.js';
import { say, sayJson, tell } from '../terminal.js';
import { faultsAgainst, faultsAgainstHead, headIn } from '../witness.js';

function faultLine({ seq, through = seq, at, event, subject, problem }: Fault): string {
  if (through > seq) return `Entries ${seq} to ${through} ${problem.replace(/^was/, 'were')}.`;
  return `Entry ${seq}${at === undefined ? '' : ` (${at}, ${event}, ${subject})`} ${problem}.`;
}

export async function verifyAudit({ workspace: folder, against }: Where & { against?: string }): Promise<void> {
  const workspace = existingWorkspace(folder);
  // Read first, so that a running coordinator cannot put it ahead of the log.
  const exported = headIn(workspace.export);
  if (!exported)
    warn(`${workspace.export} is missing or damaged, so it cannot show whether the log's end was cut off.`);
  const memory = openMemory(workspace);
  try {
    const faults = [
      ...(against === undefined ? [] : await faultsAgainst(memory, against)),
      ...chainFaults(memory),
      ...(exported ? faultsAgainstHead(memory, exported, 'memory.json') : []),
    ];
    for (const fault of faults.sort((a, b) => a.seq - b.seq)) say(faultLine(fault));
    if (faults.length)
      throw new UserError(`The audit log has been altered. Compare ${workspace.database} with a backup.`);
    const { entries, hash } = auditHead(memory);
    say(`Audit log: ${counted(entries, 'entry', 'entries')}, unbroken; latest hash ${hash}`);
    if (against !== undefined) say(`It continues the log that ${against} was made from.`);
  } finally {
    memory.close();
  }
}

function* linesOf(memory: Memory): Generator<string> {
  for (const entry of wholeChain(memory)) yield `${JSON.stringify(entry)}\n`;
}

async function print(memory: Memory): Promise<void> {
  for (const entry of wholeChain(memory)) {
    sayJson(entry);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

export async function exportAudit({ workspace, output }: Where & { output?: string }): Promise<void> {
  const memory = openMemory(existingWorkspace(workspace));
  try {
    if (output === undefined) return await print(memory);
    await pipeline(
      Readable.from(linesOf(memory)),
      fs.createWriteStream(destination(memory, output), { mode: PRIVATE_FILE }),
    );
    tell(`Wrote ${output}. It names people, and "forget" does not reach it.`);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'EISDIR')
      throw new UsageError(`${output} cannot be written. After --output, name a file in a folder that exists.`);
    if (codeOf(error) !== 'EPIPE') throw error;
  } finally {
    memory.close();
  }
}
