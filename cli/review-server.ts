import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { createAdaptorServer } from '@hono/node-server';
import { codeOf, UsageError } from '../domain/errors.js';
import type { Memory } from '../memory/database.js';
import { listTokens, newSecret } from '../memory/tokens.js';
import { bracketed } from '../review/access.js';
import { reviewApp } from '../review/app.js';
import { openEasel } from '../review/pictures.js';
import type { RunOptions } from './kit.js';
import { log, warn } from './log.js';
import { say } from './terminal.js';
import { messageAbout } from './trouble.js';
import { liveKit, reviewerName } from './visit.js';

export interface ReviewOptions {
  port?: number;
  host?: string;
  publicUrl?: string;
  name?: string;
}

const USUAL_PORT = 4730;

async function listen(server: Server, port: number | undefined, host: string): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE' && port === undefined) return listen(server, 0, host);
    throw new UsageError(
      `The page cannot be served at ${host}, port ${port ?? USUAL_PORT} (${codeOf(error)}). Choose another --port or --host.`,
    );
  }
}

/** Serves the review page and prints its link. Returns the function that ends it. */
export async function serveReview(memory: Memory, options: ReviewOptions & RunOptions): Promise<() => Promise<void>> {
  const { workspace } = memory;
  const { host, publicUrl } = options;
  const team = host !== undefined || publicUrl !== undefined;
  if (team && !listTokens(memory).length)
    throw new UsageError(
      'For a team, everyone needs a token of their own. Make one with: secondlook token add NAME --role reviewer',
    );
  const owner = team ? undefined : { name: reviewerName(options.name), secret: newSecret() };
  const [kit, easel] = [liveKit(workspace, options), openEasel(workspace)];
  await kit();
  function onFailure(error: unknown): string {
    const message = messageAbout(error, workspace.root);
    log('error', 'failure', { message }, message);
    return message;
  }
  const app = reviewApp({ memory, kit, easel, onFailure, door: { host, publicUrl, owner } });
  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
  const port = await listen(server, options.port, host ?? '127.0.0.1');
  const name = host && ['0.0.0.0', '::'].includes(host) ? hostname() : bracketed(host || '127.0.0.1');
  if (host && !publicUrl?.startsWith('https:') && !/^(127\.|localhost$|::1$)/.test(host))
    warn(
      'Resumes and tokens cross the network unencrypted. Put a proxy with TLS in front, and name it with --public-url.',
    );
  say(`${publicUrl ?? `http://${name}:${port}/`}${owner ? `#token=${owner.secret}` : ''}`);
  return async () => {
    server.close().closeAllConnections();
    await easel.close();
  };
}
