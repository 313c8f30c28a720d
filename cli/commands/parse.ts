import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fs from 'fs-extra';
import { UsageError } from '../../domain/errors.js';
import { requireInbox } from '../../intake/find-files.js';
import { workspaceAt } from '../../memory/workspace.js';
import { poolFor } from '../../orchestrator/desk.js';
import { type Parsed, parseFile } from '../../orchestrator/parse-files.js';
import { reportedFlag } from '../../report/build.js';
import { loadKit } from '../kit.js';
import type { Where } from '../lookup.js';
import { sayJson } from '../terminal.js';

function lineOf({ file, outcome: { learned, isResume }, flags, members }: Parsed, withText: boolean): unknown {
  const { profile } = learned.parsed ?? {};
  const { format = null, lines } = learned.read?.reading ?? {};
  return {
    file,
    format,
    isResume: isResume ?? null,
    resume: profile?.resume ?? null,
    flags: flags.map((flag) => reportedFlag(flag, new Date().toISOString())),
    ...(withText && { lines: lines ?? [], sources: profile?.sources ?? {} }),
    members: members?.map((member) => lineOf(member, withText)),
  };
}

export async function parse(files: string[], options: Where & { sources?: boolean }): Promise<void> {
  for (const file of files) {
    if (fs.statSync(requireInbox(file)).isDirectory())
      throw new UsageError(`${file} is a folder. Name the files in it.`);
  }
  const kit = await loadKit(workspaceAt(options.workspace));
  const pool = poolFor(kit);
  const originals = await fs.mkdtemp(join(tmpdir(), 'secondlook-'));
  // Members of archives are people's resumes, and must not outlast a Ctrl-C either.
  process.once('exit', () => fs.removeSync(originals));
  process.once('SIGINT', () => process.exit(130));
  try {
    const parsing = files.map((file) => parseFile({ ...kit, pool, originals }, file));
    for (const parsed of parsing) parsed.catch(() => {});
    for (const parsed of parsing) sayJson(lineOf(await parsed, options.sources ?? false));
  } finally {
    await pool.close();
  }
}
