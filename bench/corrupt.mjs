// node bench/corrupt.mjs [--seed 1] [--count 40] [--scans 2] [--skip TYPE,...] [--keep DIR] [FILE...]
// Screens `count` damaged copies of each sample and fixture, or of each FILE, in one run under the default limits; of
// files that need OCR, only `scans` copies. Exits 1 if the run dies or hangs, a file has no status, or damage that
// shows in a file lowers its score without a flag. --keep leaves the files and the workspace in DIR.
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import fs from 'fs-extra';
import { seeded } from './chaos/applications.mjs';
import { fail, scratchFolder, secondlook } from './command.mjs';
import { damagedCopy, typeOf } from './corrupt/damage.mjs';
import { builtInOriginals, POSTING } from './corrupt/originals.mjs';
import { verdictOn } from './corrupt/verdicts.mjs';
import { launch } from './launch.mjs';

/** Twice the longest that one file may take, since it is tried again alone, and a margin. */
const STUCK_AFTER_MS = 25 * 60_000;

const text = (fallback) => ({ type: 'string', default: String(fallback) });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: text(1), count: text(40), scans: text(2), skip: text(''), keep: { type: 'string' } },
});
const [seed, count, scans] = [values.seed, values.count, values.scans].map(Number);
if (![seed - 1, count - 1, scans].every((value) => Number.isInteger(value) && value >= 0))
  fail('Usage: node bench/corrupt.mjs [--seed 1] [--count 40] [--scans 2] [--skip TYPE,...] [--keep DIR] [FILE...]');
if (values.keep && fs.existsSync(values.keep)) fail(`${values.keep} exists. After --keep, name a new folder.`);

const home = values.keep ?? scratchFolder();
const [inbox, workspace] = [join(home, 'inbox'), join(home, 'workspace')];
const given = positionals.map((path) => ({ name: basename(path), bytes: fs.readFileSync(path) }));
const originals = (given.length ? given : builtInOriginals()).filter(
  ({ name }) => !values.skip.split(',').includes(typeOf(name)),
);

const copies = [];
const random = seeded(seed);
fs.outputFileSync(join(inbox, 'job.md'), POSTING);
for (const original of originals) {
  const [type, clean] = [typeOf(original.name), `clean/${original.name}`];
  const wanted = /^scan|\.(jpg|png)$/.test(original.name) ? scans : count;
  if (wanted) fs.outputFileSync(join(inbox, clean), original.bytes);
  for (let turn = 0; turn < wanted; turn++) {
    const { kind, bytes, detectable } = await damagedCopy(original, seed + turn, random);
    const file = `damaged/${turn}-${kind}-${original.name}`;
    fs.outputFileSync(join(inbox, file), bytes);
    copies.push({ file, clean, type, detectable });
  }
}

const run = launch(['run', inbox, '--as-of', '2026-12-01', '--workspace', workspace]);
let heard = -1;
setInterval(() => {
  if (run.log.length === heard) run.stop('SIGKILL');
  heard = run.log.length;
}, STUCK_AFTER_MS).unref();
if ((await run.ended) !== 0) {
  console.error(`Failed: the run died or hung. ${run.lastWords()}`);
  process.exit(1);
}

const { documents } = JSON.parse(secondlook('report', '--workspace', workspace, '--format', 'json'));
const verdicts = copies.map((copy) => ({ ...copy, ...verdictOn(copy, documents) }));
const tally = {};
for (const { type, status, flagged, unseen, fault } of verdicts) {
  const columns = ['files', status, flagged && 'flagged', unseen && 'lower, no trace', fault && 'faults'];
  for (const row of [type, 'all']) {
    tally[row] ??= {};
    for (const column of columns.filter(Boolean)) tally[row][column] = (tally[row][column] ?? 0) + 1;
  }
}
const { all, ...byType } = tally;
console.table({ ...byType, all });
const faults = verdicts.flatMap(({ fault }) => fault ?? []);
if (faults.length) console.error([`Failed, with ${faults.length} faults:`, ...faults].join('\n'));
else
  console.log(
    `Passed: each of ${copies.length} damaged files has a status, and none whose damage shows lost points without a flag.`,
  );
const unseen = verdicts.filter(({ unseen }) => unseen).map(({ file }) => file);
if (unseen.length)
  console.log(['Lower without a flag, from damage that is taken not to show:', ...unseen].join('\n  '));
process.exitCode = faults.length ? 1 : 0;
