import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fs from 'fs-extra';
import { z } from 'zod';
import { loadKit } from '../cli/kit.js';
import { requireFiles } from '../cli/loose-files.js';
import { parsedLine } from '../cli/skill-lines.js';
import { StoppedEarly } from '../domain/errors.js';
import type { Resume } from '../domain/resume.js';
import { workspaceAt } from '../memory/workspace.js';
import { poolFor } from '../orchestrator/desk.js';
import { parseFile } from '../orchestrator/parse-files.js';
import type { ReportedFlag } from '../report/shape.js';
import { CALL_OPTIONS, type CallOptions, call, checked, Path } from './call.js';

/** The workspace need not exist. Only its settings and skills are read, and the only events are warnings. */
export type ParseOptions = CallOptions;

export interface ParsedFile {
  /** As it was given. A member's is its archive's, a slash and its name. */
  file: string;
  format: string | null;
  /** False for a letter, a certificate and the like, and null if it was not read. */
  isResume: boolean | null;
  /** Null if it was not read; `flags` then says why. */
  resume: Resume | null;
  /** With an open flag, `resume` may be wrong or incomplete. */
  flags: ReportedFlag[];
  /** Of an archive or a mail. */
  members?: ParsedFile[];
}

const Arguments = z.object({ files: z.array(Path), options: z.strictObject(CALL_OPTIONS) });

/** Reads files into JSON Resume, as `secondlook parse` does, and keeps nothing. The results are in the order given. */
export async function parse(files: readonly string[], options: ParseOptions = {}): Promise<ParsedFile[]> {
  const given = checked('parse', Arguments, { files, options });
  return call(given.options, async (signal) => {
    requireFiles(given.files);
    const kit = await loadKit(workspaceAt(given.options.workspace));
    const [pool, originals] = [poolFor(kit), await fs.mkdtemp(join(tmpdir(), 'secondlook-'))];
    signal.addEventListener('abort', pool.close);
    try {
      signal.throwIfAborted();
      const parser = { ...kit, pool, originals, reach: { step: 'parse' as const } };
      const results = await Promise.all(given.files.map((file) => parseFile(parser, file)));
      return results.map((parsed) => parsedLine(parsed) as ParsedFile);
    } catch (error) {
      throw signal.aborted ? new StoppedEarly('Stopped as asked.') : error;
    } finally {
      await pool.close();
      await fs.remove(originals);
    }
  });
}
