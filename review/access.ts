import { timingSafeEqual } from 'node:crypto';
import { hostname, networkInterfaces } from 'node:os';
import { sha256 } from '../domain/hash.js';
import type { Memory } from '../memory/database.js';
import { type Holder, holderOf } from '../memory/tokens.js';
import { Refused } from './operations/operation.js';

export interface Door {
  /** Absent for loopback alone. */
  host?: string;
  /** Where a proxy serves it. */
  publicUrl?: string;
  /** The secret in the printed link, and whose it is. A team has only named tokens. */
  owner?: { name: string; secret: string };
}

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
export const bracketed = (address: string): string => (address.includes(':') ? `[${address}]` : address);

/** The names by which this server may be called. Any other is a stranger's page whose name has been pointed here. */
function ownNames({ host, publicUrl }: Door): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each?.map(({ address }) => address) ?? []);
  const machine = host ? [host, hostname(), `${hostname()}.local`, ...addresses].map(bracketed) : [];
  return [...LOOPBACK, ...machine, ...(publicUrl ? [new URL(publicUrl).hostname] : [])].map((name) =>
    name.toLowerCase(),
  );
}

export function checkWhence(door: Door, host = '', origin: string | undefined): void {
  const name = host.toLowerCase().replace(/:\d+$/, '');
  if (!LOOPBACK.includes(name) && !ownNames(door).includes(name))
    throw new Refused('forbidden', 'This server is not known by that name. Start it with --public-url to add one.');
  const own = [`http://${host}`, door.publicUrl && new URL(door.publicUrl).origin];
  if (origin !== undefined && !own.includes(origin))
    throw new Refused('forbidden', 'Other sites may not use this server.');
}

/** The token travels in a header and never in a cookie, so no other site or local program gets it sent along. */
export function identify(memory: Memory, { owner }: Door, authorization = ''): Holder {
  const secret = authorization.replace(/^Bearer /i, '');
  if (owner && timingSafeEqual(Buffer.from(sha256(secret)), Buffer.from(sha256(owner.secret))))
    return { name: owner.name, role: 'reviewer' };
  const holder = holderOf(memory, secret);
  if (holder) return holder;
  throw new Refused('unauthorised', 'Open the link that Second Look printed, or enter your token.');
}
