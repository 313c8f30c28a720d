import { inflateSync } from 'node:zlib';
import { codeOf } from '../../../../domain/errors.js';

// PDFium draws a page up to the place where its content breaks off, and skips objects that it cannot parse.

/** Pictures are most of the bytes, and hold none of the stored text. Fonts count: a lost glyph is a lost letter. */
const PICTURE = /\/Subtype\s*\/Image\b/;
const PACKED_ONCE = /\/Filter\s*(?:\/FlateDecode|\[\s*\/FlateDecode\s*\])/;
/** A stream that unpacks to more is taken to be whole. */
const MOST_BYTES = 16 * 1024 * 1024;
const HOLE = '\0'.repeat(8);

function unpacks(data: Uint8Array): boolean {
  try {
    inflateSync(data, { maxOutputLength: MOST_BYTES });
    return true;
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE';
  }
}

/** Whether a packed stream fails its checksum, or zeros stand where objects should. */
export function hasBrokenObject({ buffer, byteOffset, length }: Uint8Array): boolean {
  const file = Buffer.from(buffer, byteOffset, length);
  const text = file.toString('latin1');
  const encrypted = text.includes('/Encrypt');
  const streamStart = />>\s*stream(?:\r\n|\n|\r)/g;
  let from = 0;
  for (let found = streamStart.exec(text); found; found = streamStart.exec(text)) {
    const [objects, start] = [text.slice(from, found.index), streamStart.lastIndex];
    const end = text.indexOf('endstream', start);
    if (end < 0 || hasHole(objects)) return true;
    const dictionary = objects.slice(Math.max(0, objects.lastIndexOf(' obj')));
    const checkable = !encrypted && end - start > 2 && PACKED_ONCE.test(dictionary) && !PICTURE.test(dictionary);
    if (checkable && !unpacks(file.subarray(start, end))) return true;
    from = streamStart.lastIndex = end;
  }
  return hasHole(text.slice(from, text.lastIndexOf('%%EOF')));
}

/** Zeros may stand in a string, as in a palette or a password's padding. */
function hasHole(objects: string): boolean {
  return objects.includes(HOLE) && objects.replace(/\((?:\\.|[^\\)]){0,2000}\)/gs, '').includes(HOLE);
}
