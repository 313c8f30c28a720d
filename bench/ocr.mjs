// node bench/ocr.mjs [FOLDER]
// CPU seconds a page for OCR, from a file's bytes to its lines, beside native tesseract on the same pages.
// FOLDER holds scans, as pictures or PDFs. Needs tesseract and a POSIX shell.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fs from 'fs-extra';
import { PDFParse } from 'pdf-parse';
import sharp from 'sharp';
import { Limits } from '../dist/domain/settings.js';
import { findSkills } from '../dist/orchestrator/loader/catalog.js';
import { skillRunner } from '../dist/orchestrator/loader/runner.js';
import { fail, scratchFolder } from './command.mjs';

const ROOT = join(import.meta.dirname, '..');
const DOTS_PER_INCH = 200;
const scratch = scratchFolder();
const skills = skillRunner(findSkills());

async function sampleScans() {
  const [scan, photo] = ['scan-0473.pdf', 'photo-cv.jpg'].map((name) => join(ROOT, 'samples', 'applications', name));
  const turned = join(scratch, 'upside-down.jpg');
  await sharp(photo).rotate(180).toFile(turned);
  return [scan, photo, turned, join(ROOT, 'tests', 'fixtures', 'chinese.png')];
}

async function readByUs(file) {
  const input = { bytes: fs.readFileSync(file), name: file, ocr: true, passwords: [], limits: Limits.parse({}) };
  const before = process.cpuUsage();
  const { reading } = await skills.run('read-document', input);
  const { user, system } = process.cpuUsage(before);
  return { reading, seconds: (user + system) / 1e6 };
}

/** Native tesseract reads no PDF, so it is handed the pages as pictures, and not charged for drawing them. */
async function picturesOf(file, pageNumbers) {
  if (!/\.pdf$/i.test(file)) return [file];
  const pdf = new PDFParse({ data: fs.readFileSync(file) });
  const { pages } = await pdf.getScreenshot({ partial: pageNumbers, scale: DOTS_PER_INCH / 72, imageDataUrl: false });
  await pdf.destroy();
  const paths = pages.map((_, index) => join(scratch, `page-${index}.png`));
  for (const [index, { data }] of pages.entries())
    await sharp(data).removeAlpha().toColourspace('b-w').toFile(paths[index]);
  return paths;
}

function nativeSeconds(picture, options) {
  const script = 'tesseract "$@" > /dev/null && times';
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
  try {
    const times = execFileSync('sh', ['-c', script, 'sh', picture, '-', ...options], {
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const ofChildren = [...times.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
    return ofChildren.reduce((sum, [, minutes, seconds]) => sum + minutes * 60 + Number(seconds), 0);
  } catch (error) {
    return fail(
      `Native tesseract could not be run. Install it, with its English data. ${error.stderr ?? error.message}`,
    );
  }
}

/** Distributions ship smaller and faster models than ours, so native tesseract is also timed with ours. */
function unpackOurModels() {
  for (const language of ['eng', 'chi_sim', 'osd']) {
    const packed = `@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`;
    const bytes = gunzipSync(fs.readFileSync(createRequire(import.meta.url).resolve(packed)));
    fs.writeFileSync(join(scratch, `${language}.traineddata`), bytes);
  }
}

async function measure(file) {
  const first = await readByUs(file);
  const scanned = (first.reading?.pages ?? []).flatMap(({ source }, index) => (source === 'ocr' ? index + 1 : []));
  if (!scanned.length) return undefined;
  const { reading, seconds } = await readByUs(file);
  const chinese = reading.lines.some(({ text }) => /\p{Script=Han}{2}/u.test(text));
  const turned = reading.pages.some(({ turn }) => turn);
  const pictures = await picturesOf(file, scanned);
  const native = (...options) =>
    pictures.reduce((sum, picture) => sum + nativeSeconds(picture, ['--psm', turned ? '1' : '3', ...options]), 0);
  return {
    kind: `${chinese ? 'Chinese' : 'English'}, ${turned ? 'turned' : 'upright'}`,
    pages: scanned.length,
    start: first.seconds - seconds,
    ours: seconds,
    installed: chinese ? Number.NaN : native(),
    sameModels: native('--tessdata-dir', scratch, '-l', chinese ? 'eng+chi_sim' : 'eng'),
  };
}

function describe(results) {
  const sum = (field) => results.reduce((total, result) => total + result[field], 0);
  const perPage = (field) => `${(sum(field) / sum('pages')).toFixed(2)} s`;
  const against = (field, label) =>
    Number.isNaN(sum(field)) ? [] : `${label} ${perPage(field)} (ratio ${(sum('ours') / sum(field)).toFixed(2)})`;
  return [`ours ${perPage('ours')}`, against('installed', 'native'), against('sameModels', 'native with our models')]
    .flat()
    .join('; ');
}

const [folder] = process.argv.slice(2);
if (folder && !fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
  fail('Usage: node bench/ocr.mjs [FOLDER]');
const files = folder
  ? fs
      .readdirSync(folder)
      .filter((name) => /\.(pdf|png|jpe?g|tiff?|webp)$/i.test(name))
      .sort()
      .map((name) => join(folder, name))
  : await sampleScans();
unpackOurModels();

const byKind = new Map();
for (const file of files) {
  const result = await measure(file);
  if (!result) continue;
  const starts = byKind.has(result.kind) ? '' : `; starting the engines, once a process, ${result.start.toFixed(1)} s`;
  console.log(`${basename(file)}: ${describe([result])}${starts}`);
  byKind.set(result.kind, [...(byKind.get(result.kind) ?? []), result]);
}
if (!byKind.size) fail(`No file in ${folder} needed OCR.`);
console.log('\nCPU time a page');
for (const [kind, results] of byKind) console.log(`${kind}: ${describe(results)}`);
