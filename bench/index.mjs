// npm run bench -- [FOLDER] [--job POSTING] [--times 10]
// Times the whole job on a folder's PDFs beside a loop that only extracts their text, and again at ten times the size.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import fs from 'fs-extra';
import { PDFParse } from 'pdf-parse';
import { fail, foldersIn, scratchFolder, secondlook } from './command.mjs';
import { distinctCopies, pdfsIn, writeResumes } from './speed/files.mjs';
import { measuredRun } from './speed/run.mjs';

// The shell's Redis would make it another measurement.
delete process.env.SECONDLOOK_REDIS_URL;

const OWN_RESUMES = 1023;
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { job: { type: 'string' }, times: { type: 'string', default: '10' } },
});
// npm runs a script in the package's folder, and says where it was called from.
const [folder, given] = [positionals[0], options.job].map((path) => path && resolve(process.env.INIT_CWD ?? '.', path));
const posting = given ?? join(import.meta.dirname, '../samples/posting.md');
const times = Number(options.times);
if (!Number.isInteger(times) || times < 1) fail('After --times, write a whole number. 1 leaves the large run out.');
for (const path of [folder, posting]) if (path && !fs.existsSync(path)) fail(`There is nothing at ${path}.`);

async function seconds(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function extractText(files) {
  for (const file of files) {
    const parser = new PDFParse({ data: fs.readFileSync(file), verbosity: 0 });
    await parser.getText().catch(() => {});
    await parser.destroy();
  }
}

async function measure(inbox) {
  const workspace = scratchFolder();
  const args = ['run', inbox, '--job', posting, '--workspace', workspace];
  const run = await measuredRun(args, workspace);
  const phases = Object.entries(run.phases).map(([name, time]) => `${name} ${time.toFixed(1)} s`);
  console.log(`\n${run.files} files, ${run.scored} scored: ${run.seconds.toFixed(1)} s`);
  console.log(`  ${phases.join(', ')}`);
  console.log(`  peak memory of all processes: ${run.megabytes ? `${run.megabytes} MB` : 'not measured here'}`);
  const timed = async (...command) => `${(await seconds(() => secondlook(...command))).toFixed(2)} s`;
  console.log(`  nothing new ${await timed(...args)}, status ${await timed('status', '--workspace', workspace)}`);
  async function rescore() {
    const rubric = join(workspace, 'jobs', foldersIn(join(workspace, 'jobs'))[0], 'rubric.yaml');
    fs.writeFileSync(rubric, fs.readFileSync(rubric, 'utf8').replace(/^ +weight: \d+/m, '$&1'));
    console.log(`  rescoring after an edit of the rubric ${await timed(...args)}, --help ${await timed('--help')}`);
  }
  return { ...run, rescore };
}

/** Only PDFs are screened, since the baseline can read nothing else. */
async function inboxOf(copies) {
  const inbox = scratchFolder();
  if (!folder) console.error(`Making ${OWN_RESUMES * copies} resumes, which takes longer than screening them.`);
  if (folder) distinctCopies(folder, copies, inbox);
  else await writeResumes(OWN_RESUMES * copies, inbox);
  return inbox;
}

const inbox = await inboxOf(1);
const files = pdfsIn(inbox).map((file) => join(inbox, file));
if (!files.length) fail(`There are no PDFs in ${folder}.`);
const small = await measure(inbox);
await small.rescore();
const baseline = await seconds(() => extractText(files));
console.log(
  `  pdf-parse alone ${baseline.toFixed(1)} s: the whole job takes ${(small.seconds / baseline).toFixed(2)} of that`,
);

const { stages, readers } = JSON.parse(
  execFileSync(process.execPath, [join(import.meta.dirname, 'speed/stages.mjs'), inbox, posting]),
);
const listed = (counts, inWords) =>
  Object.entries(counts)
    .map(([name, value]) => inWords(name, value))
    .join(', ');
console.log(`  CPU time a file, in one process: ${listed(stages, (name, ms) => `${name} ${ms.toFixed(1)} ms`)}`);
console.log(`  read by: ${listed(readers, (name, count) => `${name} ${count}`)}`);

if (times > 1) {
  const large = await measure(await inboxOf(times));
  console.log(`  ${times} times the files take ${(large.seconds / small.seconds).toFixed(1)} times as long`);
}
