import { createHash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A short name for a version of something, which changes whenever the value does. */
export function fingerprint(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 12);
}
