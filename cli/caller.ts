import { AsyncLocalStorage } from 'node:async_hooks';
import type { Status } from '../domain/document.js';

export type ScreenEvent =
  /** `left` can grow, as archives are opened. */
  | { type: 'progress'; done: number; left: number }
  /** `id`, `file` and `status` are as in the report, which has the last word. */
  | { type: 'screened'; id: string; file: string; status: Status }
  | { type: 'warning'; message: string };

/** A program that stands where a person at the terminal would: it hears what happens, and says when to stop. */
export interface Caller {
  signal: AbortSignal;
  /** Must not throw. */
  hear(event: ScreenEvent): void;
}

const callers = new AsyncLocalStorage<Caller>();

/** Undefined in the command. Calls that overlap each see their own. */
export const currentCaller = (): Caller | undefined => callers.getStore();

export const onBehalfOf = <Result>(caller: Caller, work: () => Result): Result => callers.run(caller, work);
