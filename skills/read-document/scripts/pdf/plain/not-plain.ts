/** The file has something that the plain reader does not know or cannot vouch for, so PDFium has to read it. */
export class NotPlain extends Error {}

export function decline(what: string): never {
  throw new NotPlain(what);
}
