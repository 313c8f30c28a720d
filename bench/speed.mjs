// node bench/speed.mjs FOLDER POSTING
// Times a first run, a run with nothing to do, and rescoring after an edit of the rubric.
import { join } from 'node:path';
import fs from 'fs-extra';
import { fail, foldersIn, scratchFolder, secondlook } from './command.mjs';

const [inbox, posting] = process.argv.slice(2);
if (!posting) fail('Usage: node bench/speed.mjs FOLDER POSTING');
const workspace = scratchFolder();

function timed(label) {
  const began = performance.now();
  secondlook('run', inbox, '--job', posting, '--workspace', workspace);
  console.log(`${label}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

timed('First run');
timed('Nothing new');
const rubric = join(workspace, 'jobs', foldersIn(join(workspace, 'jobs'))[0], 'rubric.yaml');
fs.writeFileSync(rubric, fs.readFileSync(rubric, 'utf8').replace(/weight: \d+/, '$&1'));
timed('Rescoring');
