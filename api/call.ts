import { z } from 'zod';
import { type Caller, currentCaller, onBehalfOf, type ScreenEvent } from '../cli/caller.js';
import { WORKSPACE } from '../cli/grammar/options.js';
import { useStructuredLog } from '../cli/log.js';
import { explained } from '../cli/trouble.js';
import { StoppedEarly, UsageError } from '../domain/errors.js';

export interface CallOptions {
  /** The folder of results, settings and skills. By default `./screening`, as for the command. */
  workspace?: string;
  /** Stops the call, which then rejects with `StoppedEarly`. */
  signal?: AbortSignal;
  /** If it throws or rejects, the call stops and rejects with that. It is not waited for. */
  onEvent?(event: ScreenEvent): void;
}

export const Path: z.ZodString = z.string().min(1);
export const WorkspacePath: z.ZodDefault<z.ZodString> = Path.default(WORKSPACE[2]);

export const CALL_OPTIONS = {
  workspace: WorkspacePath,
  signal: z.instanceof(AbortSignal).optional(),
  onEvent: z.custom<CallOptions['onEvent']>((value) => typeof value === 'function', 'expected a function').optional(),
};

/** Types do not hold a caller in plain JavaScript, and a misspelt option must not be passed over. */
export function checked<Value>(call: string, schema: z.ZodType<Value>, given: unknown): Value {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '));
  throw new UsageError(`${call}() was given wrong arguments. ${faults.join('; ')}.`);
}

/** Does the command's `work` for a program: nothing is printed, and its warnings become events. */
export async function call<Result>(
  { workspace, signal, onEvent }: CallOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  if (signal?.aborted) throw new StoppedEarly('Stopped as asked, before anything was done.');
  useStructuredLog(({ level, message }) => {
    if (level !== 'info' && message) currentCaller()?.hear({ type: 'warning', message });
  });
  const stop = new AbortController();
  const abort = () => stop.abort();
  const listenerFailures: unknown[] = [];
  const caller: Caller = {
    signal: stop.signal,
    hear(event) {
      if (listenerFailures.length) return;
      new Promise((resolve) => resolve(onEvent?.(event))).catch((error) => {
        listenerFailures.push(error);
        abort();
      });
    },
  };
  signal?.addEventListener('abort', abort);
  const [outcome] = await Promise.allSettled([onBehalfOf(caller, work)]);
  signal?.removeEventListener('abort', abort);
  if (listenerFailures.length) throw listenerFailures[0];
  if (outcome.status === 'rejected') throw explained(outcome.reason, workspace) ?? outcome.reason;
  return outcome.value;
}
