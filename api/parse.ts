import { z } from 'zod';
import { loadKit } from '../cli/kit.js';
import { requireFiles, resultsOf } from '../cli/loose-files.js';
import { type ParsedFile, parsedLine } from '../cli/skill-lines.js';
import { workspaceAt } from '../memory/workspace.js';
import { CALL_OPTIONS, type CallOptions, call, checked, Path } from './call.js';

/** The workspace need not exist. Only its settings and skills are read, and the only events are warnings. */
export type ParseOptions = CallOptions;

const Arguments = z.object({ files: z.array(Path), options: z.strictObject(CALL_OPTIONS) });

/** Reads files into JSON Resume, as `secondlook parse` does, and keeps nothing. The results are in the order given. */
export async function parse(files: readonly string[], options: ParseOptions = {}): Promise<ParsedFile[]> {
  const given = checked('parse', Arguments, { files, options });
  return call(given.options, async () => {
    requireFiles(given.files);
    const kit = await loadKit(workspaceAt(given.options.workspace));
    const results: ParsedFile[] = [];
    for await (const parsed of resultsOf(kit, given.files, { step: 'parse' })) results.push(parsedLine(parsed));
    return results;
  });
}
