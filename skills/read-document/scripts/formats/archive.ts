import { isUtf8 } from 'node:buffer';
import type { FileEntry } from '@zip.js/zip.js';
import { isLitter } from '../../../../domain/document.js';
import { decodeText } from '../../../../domain/encoding.js';
import type { Member } from '../../../../domain/skill.js';
import { withPlainNames } from '../members.js';
import { type Reader, Refusal } from '../reader.js';
import { checkUnpackedSize, entriesOf, unpack } from '../zip.js';

/** Windows writes names in the system's own encoding and does not say which. */
function nameOf({ rawFilename, filename, filenameUTF8 }: FileEntry): string {
  if (filenameUTF8) return filename;
  const decoded = decodeText(rawFilename);
  return isUtf8(rawFilename) || /\p{Script=Han}/u.test(decoded) ? decoded : filename;
}

async function memberOf(entry: FileEntry, passwords: readonly string[]): Promise<Member> {
  const name = nameOf(entry);
  for (const password of entry.encrypted ? passwords : [undefined]) {
    const bytes = await unpack(entry, password).catch(() => undefined);
    if (bytes) return { name, bytes };
  }
  const fault = entry.encrypted
    ? { kind: 'encrypted', reason: 'Its archive needs a password.' }
    : { kind: 'corrupt', reason: 'It cannot be unpacked: it is damaged, or packed by a rare method.' };
  return { name, bytes: new Uint8Array(), fault };
}

export const readArchive: Reader = async (source) => {
  const all = await entriesOf(source);
  const entries = all.filter((entry) => !nameOf(entry).split(/[\\/]/).some(isLitter));
  if (!entries.length) throw new Refusal('empty', 'The archive holds no files.');
  checkUnpackedSize(entries, source.limits.archiveMegabytes, 'limits.archiveMegabytes');
  const members: Member[] = [];
  for (const entry of entries) members.push(await memberOf(entry, source.passwords));
  return { members: withPlainNames(members), litter: all.length - entries.length };
};
