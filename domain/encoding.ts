import iconv from 'iconv-lite';

function strictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its byte order mark, or by the zero bytes that spaces, digits and Latin letters leave on one side. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const head = bytes.subarray(0, 2000);
  const zerosAt = (side: number) => head.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < head.length / 20 || Math.min(even, odd) * 4 >= Math.max(even, odd)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Accented Latin text can be valid GBK by chance, but then its Han characters stand alone, and touch Latin letters. */
function readsAsChinese(text: string): boolean {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const apart = text.match(/\p{Script=Han}{2,}|(?<![a-z])\p{Script=Han}(?![a-z])/giu)?.join('').length ?? 0;
  const damaged = text.match(/\uFFFD/g)?.length ?? 0;
  return han > 0 && apart >= han * 0.6 && damaged <= han / 50;
}

/** Text as people save it: UTF-8, UTF-16, GBK, Big5 or Windows-1252. `declared` is trusted only where the bytes allow. */
export function decodeText(bytes: Uint8Array, declared?: string): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const exact = strictly('utf-8', bytes);
  if (exact !== undefined) return exact;
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (declared && !/^(utf|us-ascii|iso-8859-1$)/i.test(declared) && iconv.encodingExists(declared)) {
    return iconv.decode(buffer, declared);
  }
  // UTF-8 with a few damaged bytes, as when a file was cut in the middle of a character.
  const lenient = new TextDecoder().decode(bytes);
  const damaged = lenient.match(/\uFFFD/g)?.length ?? 0;
  if ((lenient.match(/[\u0080-\uFFFC]/g)?.length ?? 0) > damaged * 5) return lenient;
  const chinese = iconv.decode(buffer, 'gb18030');
  const traditional = iconv.decode(buffer, 'big5');
  const common = (text: string) => text.match(/[的工作年月公司学學经經业業大中人理]/g)?.length ?? 0;
  if (common(traditional) > common(chinese) + 3) return traditional;
  return readsAsChinese(chinese) ? chinese : iconv.decode(buffer, 'windows-1252');
}
