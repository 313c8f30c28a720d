import type { Lane, Outcome } from '../../domain/task.js';
import type { Request, Setup } from './protocol.js';
import { type Sandbox, startSandbox } from './sandbox.js';

/** Worker processes by lane, started when they are first needed. */
export interface Pool {
  size(lane: Lane): number;
  /** Starts a lane's processes ahead of its work. */
  warm(lane: Lane, most: number): void;
  /** Waits for a free process in the lane. After `close`, it rejects. */
  run(lane: Lane, request: Request): Promise<Outcome>;
  close(): Promise<void>;
}

/** OCR gives way to text files while both have work, and has every core when they are done. */
const OCR_NICENESS = 5;

export function openPool(setup: Setup, workers: number): Pool {
  const newLane = (size: number) => ({ size, free: size, idle: [] as Sandbox[], line: [] as (() => void)[] });
  const lanes = { text: newLane(workers), ocr: newLane(workers), alone: newLane(1) };
  const running = new Set<Sandbox>();
  let closed = false;

  function start(lane: Lane): Sandbox {
    const sandbox = startSandbox(setup, lane === 'ocr' ? OCR_NICENESS : 0);
    running.add(sandbox);
    return sandbox;
  }

  async function runInTurn(lane: Lane, request: Request): Promise<Outcome> {
    if (closed) throw new Error('The pool is closed.');
    const rested = lanes[lane].idle.pop();
    const sandbox = rested?.alive ? rested : start(lane);
    const { seconds, ocrSeconds } = setup.limits;
    const outcome = await sandbox.run(request, request.work.remedies.includes('ocr') ? ocrSeconds : seconds);
    if (closed) throw new Error('The pool is closed.');
    // After a surprise its libraries may be in any state, and a second try deserves a fresh process.
    const tainted = lane === 'alone' || outcome.anomalies.some(({ kind }) => kind === 'unexpected');
    if (sandbox.alive && !tainted) lanes[lane].idle.push(sandbox);
    else await sandbox.kill().then(() => running.delete(sandbox));
    return outcome;
  }

  return {
    size: (lane) => lanes[lane].size,
    warm(lane, most) {
      const { idle, free } = lanes[lane];
      while (idle.length < Math.min(free, most)) idle.push(start(lane));
    },
    async run(lane, request) {
      const state = lanes[lane];
      if (state.free > 0) state.free--;
      else await new Promise<void>((resolve) => state.line.push(resolve));
      try {
        return await runInTurn(lane, request);
      } finally {
        const successor = state.line.shift();
        if (successor) successor();
        else state.free++;
      }
    },
    async close() {
      closed = true;
      await Promise.all([...running].map((sandbox) => sandbox.kill()));
    },
  };
}
