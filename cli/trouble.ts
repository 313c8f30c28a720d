import { statfsSync } from 'node:fs';
import { codeOf, messageOf, StoppedEarly, UserError } from '../domain/errors.js';
import { faultOfInstallation } from './installation.js';

const NEARLY_FULL = 1024 * 1024;

/** SQLite reports some ways of running out of space as plain failures to write. */
function isFull(error: unknown, folder: string | undefined): boolean {
  const code = codeOf(error) ?? '';
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL)/.test(code)) return true;
  try {
    const { bavail, bsize } = statfsSync(folder ?? '');
    return /^SQLITE_(IOERR|CANTOPEN)/.test(code) && bavail * bsize < NEARLY_FULL;
  } catch {
    return false;
  }
}

/** What was thrown, as a message with the next step. Undefined for a bug. */
export function explained(error: unknown, workspace?: string): UserError | undefined {
  const known = error instanceof UserError ? error : faultOfInstallation(error);
  if (known) return known;
  if (isFull(error, workspace)) {
    return new StoppedEarly(
      `The disk${workspace ? ` that holds ${workspace}` : ''} is full. Finished work is kept: free some space, then run the same command to go on.`,
    );
  }
  if (/^(EACCES|EPERM|EROFS|ENOTDIR|SQLITE_(READONLY|CANTOPEN))/.test(codeOf(error) ?? ''))
    return new UserError(`${messageOf(error)}. Check that you may write there, or name another --workspace.`);
  return undefined;
}

export function messageAbout(error: unknown, workspace?: string): string {
  const bug = `Second Look failed: ${messageOf(error)}. Finished work is kept, and the same command goes on from there.`;
  return explained(error, workspace)?.message ?? bug;
}
