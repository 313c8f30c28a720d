import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { MAIN } from './command.mjs';

// A bench never reaches the Redis or the model that the shell names.
for (const name of Object.keys(process.env)) if (/^(SECONDLOOK|ANTHROPIC)_/.test(name)) delete process.env[name];
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

/** Starts the built command, which ends with this process at the latest. `log` fills with its structured log. */
export function launch(args, nodeOptions = []) {
  const child = spawn(process.execPath, [...nodeOptions, MAIN, ...args, '--log', 'json'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const kill = () => child.kill('SIGKILL');
  process.prependListener('exit', kill);
  const ended = once(child, 'close').then(([code]) => process.off('exit', kill) && code);
  const log = [];
  const ready = new Promise((resolve) => {
    ended.then(resolve);
    createInterface(child.stderr).on('line', (line) => {
      log.push(line.startsWith('{') ? JSON.parse(line) : { message: line });
      if (log.at(-1).event === 'ready') resolve();
    });
  });
  function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return ended;
  }
  return { child, log, ready, ended, stop, lastWords: () => JSON.stringify(log.slice(-3)) };
}

export const launchWorker = (url) => launch(['worker', '--redis', url, '--workers', '1']);
