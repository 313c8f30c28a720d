import { currentCaller } from './caller.js';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work` with a signal that a calling program aborts, or else Ctrl-C or a service manager. */
export async function untilStopped<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const caller = currentCaller();
  if (caller) return work(caller.signal);
  const stop = new AbortController();
  // npm passes Ctrl-C on, so one key press may arrive twice; the handler stays, so that the second cannot kill the run.
  const onSignal = () => stop.abort();
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    return await work(stop.signal);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
  }
}
