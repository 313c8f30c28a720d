import type { IncomingHttpHeaders } from 'node:http';
import { codeOf } from '../../domain/errors.js';
import { PACKAGE_VERSION } from '../../domain/package.js';
import { brokenOff, type Outcome, type Trouble } from './channel.js';

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  /** As much of it as came. */
  body: string;
}

const MOST_ANSWER_BYTES = 64 * 1024;
const MINUTE_MS = 60_000;

/**
 * Posts JSON on a connection of its own, and follows no redirect. Unlike fetch, this can tell whether the connection
 * was ever made, and so whether the message may have arrived.
 */
export async function post(
  { url, body, headers = {} }: { url: string; body: string; headers?: Record<string, string> },
  signal: AbortSignal,
  judge: (answer: Answer) => Outcome,
): Promise<Outcome> {
  const secure = new URL(url).protocol === 'https:';
  const { request } = await (secure ? import('node:https') : import('node:http'));
  return new Promise((resolve) => {
    let [connected, answered] = [false, false];
    const own = { 'content-type': 'application/json; charset=utf-8', 'user-agent': `secondlook/${PACKAGE_VERSION}` };
    const sending = request(url, { method: 'POST', agent: false, signal, headers: { ...own, ...headers } });
    sending.on('socket', (socket) =>
      socket.once(secure ? 'secureConnect' : 'connect', () => {
        connected = true;
      }),
    );
    const giveUp = (error?: Error) => answered || resolve(brokenOff(connected, codeOf(error), signal));
    sending.on('error', giveUp).on('close', giveUp);
    sending.on('response', (response) => {
      answered = true;
      let bytes = Buffer.alloc(0);
      response.on('data', (chunk) => {
        bytes = Buffer.concat([bytes, chunk]);
        if (bytes.length > MOST_ANSWER_BYTES) response.destroy();
      });
      response.on('close', () =>
        resolve(judge({ status: response.statusCode ?? 0, headers: response.headers, body: bytes.toString() })),
      );
    });
    sending.end(body);
  });
}

/** The numeric field of a JSON answer in which a service gives its verdict. */
export function codeIn({ body }: Answer, field: string): number | undefined {
  try {
    const code = JSON.parse(body)[field];
    return Number.isInteger(code) ? code : undefined;
  } catch {
    return undefined;
  }
}

/** From a header that gives seconds or a date. */
export function pauseIn({ headers }: Answer, header = 'retry-after'): number | undefined {
  const value = String(headers[header]);
  const ms = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function tooFast(answer: Answer, sign: string): Trouble {
  return { result: 'failed', cause: `The rate limit was reached (${sign}).`, pauseMs: pauseIn(answer) ?? MINUTE_MS };
}

/** For an answer in which the service has not said, in its own terms, what became of the message. */
export function troubleByStatus(answer: Answer): Trouble {
  const { status } = answer;
  const [sign, pauseMs] = [`HTTP ${status}`, pauseIn(answer)];
  if (status === 429) return tooFast(answer, sign);
  if (status === 408 || status === 503) return { result: 'failed', cause: `The service is busy (${sign}).`, pauseMs };
  if (status >= 500)
    return { result: 'unknown', cause: `The service broke down while it had the message (${sign}).`, pauseMs };
  if (status >= 400) return { result: 'refused', cause: `It was turned down (${sign}). Check the url and the secret.` };
  if (status >= 300)
    return { result: 'refused', cause: `Redirects are not followed (${sign}). Put the final address in the settings.` };
  return {
    result: 'unknown',
    cause: `The answer (${sign}) is not one that this service gives. Check the url and the type.`,
  };
}
