import { isUtf8 } from 'node:buffer';
import { decodeText } from '../../../../domain/encoding.js';

/**
 * Zeros are what a failed disk or an interrupted copy leaves; one at the very end only ends the text. A replacement
 * character in valid UTF-8 was saved that way, and says nothing about this copy.
 */
export function hasHole(bytes: Uint8Array): boolean {
  const text = decodeText(bytes).trimEnd().replace(/\0$/, '');
  return text.includes('\0') || (text.includes('\uFFFD') && !isUtf8(bytes));
}

/** A mail in several parts ends with its boundary and two dashes. */
export function lacksLastBoundary({ buffer, byteOffset, length }: Uint8Array): boolean {
  const mail = Buffer.from(buffer, byteOffset, length);
  const [headers = ''] = mail.toString('latin1', 0, 100_000).split(/\r?\n\r?\n/, 1);
  const unfolded = headers.replace(/\r?\n[ \t]+/g, ' ');
  const [, quoted, bare] =
    /^content-type: *multipart\/.*?\bboundary *= *(?:"([^"]+)"|([^\s;]+))/im.exec(unfolded) ?? [];
  const boundary = quoted ?? bare;
  return boundary !== undefined && !mail.includes(`--${boundary}--`, 0, 'latin1');
}
