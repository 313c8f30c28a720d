import { onTestFinished } from 'vitest';
import { attempt, parseReport, start, until } from './command.js';

/** Starts a command that ends with the test at the latest. `events` gives its log so far. */
export function background(home, ...args) {
  const { child, output, ended } = start(home, ...args);
  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  onTestFinished(() => stop('SIGKILL'));
  const events = (wanted) =>
    output.stderr
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line))
      .filter(({ event }) => !wanted || event === wanted);
  /** Fails, and does not hang, if the command ends first. */
  const upUntil = (holds) =>
    until(async () => {
      if (await holds()) return true;
      if (child.exitCode !== null) throw new Error(`It ended with ${child.exitCode}: ${output.stderr}`);
    });
  return { child, ended, stop, events, until: upUntil, says: (text) => upUntil(() => output.stderr.includes(text)) };
}

/** Starts a command that stays up, and waits until it is ready. */
export async function service(home, ...args) {
  const running = background(home, ...args);
  /** Waits until a job's report, as another terminal sees it, satisfies `holds`. */
  async function reportWhere(holds, ...more) {
    let report = null;
    await running.until(async () => {
      const { code, stdout } = await attempt(home, 'report', ...more);
      report = code === 0 && parseReport(stdout);
      return report && holds(report);
    });
    return report;
  }
  await running.until(() => running.events('ready').length);
  return { ...running, reportWhere };
}
