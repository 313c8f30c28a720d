import { dirname, join, resolve } from 'node:path';
import fs from 'fs-extra';
import { UsageError } from '../domain/errors.js';
import { describeFile } from './find-files.js';
import { isPartial } from './partial.js';

function requireFile(path: string, advice: string): string {
  const { fault } = describeFile(path, '');
  if (fault) throw new UsageError(`The posting ${resolve(path)} cannot be read. ${fault.reason} ${advice}`);
  return fs.realpathSync(path);
}

export function requirePosting(given: string): string {
  if (!fs.existsSync(given))
    throw new UsageError(`There is no posting at ${resolve(given)}. Check the path after --job.`);
  return requireFile(given, 'After --job, name the file that holds the posting.');
}

/** Windows hides extensions, so "job.md" typed in Notepad is saved as job.md.txt. */
export const isPosting = (name: string): boolean =>
  /^job\.(?!bak$)[a-z0-9]+(\.txt)?$/i.test(name) && !isPartial({ file: name });

export function postingsIn(folder: string): string[] {
  const entries = fs.readdirSync(folder, { withFileTypes: true });
  return entries.flatMap((entry) => (isPosting(entry.name) && !entry.isDirectory() ? entry.name : [])).sort();
}

/** The `job.*` file in a folder, or beside a file. */
export function postingOf(inbox: string): string {
  const folder = fs.statSync(inbox).isDirectory() ? inbox : dirname(inbox);
  const [name, ...others] = postingsIn(folder);
  if (!name) {
    throw new UsageError(`${folder} has no posting. Name one with --job FILE, or save it in that folder as job.md.`);
  }
  if (others.length) {
    throw new UsageError(
      `${folder} has several postings (${[name, ...others].join(', ')}). Choose one with --job FILE.`,
    );
  }
  return requireFile(join(folder, name), 'Save the posting under that name, or name another with --job FILE.');
}
