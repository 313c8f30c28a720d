import { hash } from 'node:crypto';

export function sha256(content: string | Uint8Array): string {
  return hash('sha256', content);
}

/** A short name for a version of something, which changes whenever the value does. */
export function fingerprint(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, 12);
}
