// Refits the models that join the signals on jobs/, and rewrites ../assets/weights.json. Build first.
import { fileURLToPath } from 'node:url';
import fs from 'fs-extra';
import { fitWeights, seeded } from '../../../bench/fit.mjs';
import { addTo } from '../../../dist/domain/encoder.js';
import { weightsPath } from '../../../dist/domain/linear.js';
import { encoderFrom } from '../../../dist/model/encoder.js';
import { findSkills } from '../../../dist/orchestrator/loader/catalog.js';
import { skillRunner } from '../../../dist/orchestrator/loader/runner.js';
import { dossierOf } from '../../../dist/skills/score-resume/scripts/dossier.js';
import { judgeCriterion } from '../../../dist/skills/score-resume/scripts/judge.js';
import { openMeaning } from '../../../dist/skills/score-resume/scripts/meaning.js';
import { openComparer } from '../../../dist/skills/score-resume/scripts/nearness.js';
import { findDecidingPart } from '../../../dist/skills/score-resume/scripts/points.js';
import { judgeRole } from '../../../dist/skills/score-resume/scripts/role.js';
import { vocabularyOf } from '../../../dist/skills/score-resume/scripts/vocabulary.js';
import { AS_OF, readJobs } from './jobs.mjs';

const DIMENSIONS = 384;
/** Which part or job decides a verdict depends on the weights, so they are fitted again on their own choices. */
const ROUNDS = 2;

/** More of any other signal can only speak for a candidate. */
const FREE = ['bias', 'length', 'one of several'];

const skills = skillRunner(findSkills(), encoderFrom(process.env.SECONDLOOK_ENCODER, console.error));
const [vocabulary, encoder] = [vocabularyOf(skills), await skills.encoder()];
if (!encoder) process.exit(1);
const jobs = await readJobs(fileURLToPath(new URL('jobs', import.meta.url)), skills);
const careers = [...new Set(jobs.flatMap(({ resumes }) => resumes.map(({ career }) => career)))];

function meanVector(vectors) {
  const sum = vectors.reduce((all, vector) => addTo(all, vector, 1 / vectors.length), new Float32Array(DIMENSIONS));
  return Array.from(sum, (value) => Math.round(value * 1e4) / 1e4);
}

async function findCentres() {
  const { gist } = openComparer(vocabulary, encoder, Array(DIMENSIONS).fill(0));
  const passages = careers.flatMap((career) =>
    career.passages.flatMap(({ text }) => gist(vocabulary.split(text)).vector ?? []),
  );
  const titles = new Set(careers.flatMap(({ work }) => work.flatMap(({ position }) => position ?? [])));
  return { passage: meanVector(passages), title: meanVector(await Promise.all([...titles].map(encoder.encode))) };
}

/** Real resumes are often twice as long as these, and a longer one has more chance matches. */
function addEarlierJobs(career, other) {
  const earlier = (date) => date && `${Number(date.slice(0, 4)) - 15}${date.slice(4)}`;
  const work = other.work.map((job) => ({
    ...job,
    startDate: earlier(job.startDate),
    endDate: earlier(job.endDate ?? AS_OF.slice(0, 7)),
  }));
  const passages = other.passages.filter(({ section }) => section === 'work');
  const shifted = passages.map((passage) => ({ ...passage, entry: passage.entry + career.work.length }));
  return { ...career, work: [...career.work, ...work], passages: [...career.passages, ...shifted] };
}

const random = seeded(5);
const cases = jobs.flatMap((job) => {
  const unrelated = job.resumes.filter(({ grade, met }) => !grade && !/Y.*Y.*Y/.test(met));
  return job.resumes.flatMap((resume) => {
    const other = unrelated[Math.floor(random() * unrelated.length)];
    const own = { ...resume, job };
    if (!other || other === resume) return own;
    const met = [...resume.met].map((mark, at) => (mark === 'Y' || other.met[at] === 'N' ? mark : '?')).join('');
    return [own, { ...own, met, career: addEarlierJobs(resume.career, other.career) }];
  });
});
for (const each of cases) each.dossier = dossierOf(each.career, AS_OF, vocabulary);

/**
 * Good candidates meet most criteria, and weak ones few. With as much weight on met as on unmet in each of the two
 * groups, a model has to learn what shows a criterion, and not who is good.
 */
function balance(examples) {
  const group = ({ near, label }) => 2 * Number(near) + label;
  const counts = [0, 1, 2, 3].map((each) => examples.filter((example) => group(example) === each).length);
  return examples.map((example) => ({ ...example, weight: examples.length / 4 / counts[group(example)] }));
}

async function collectExamples(models, centres, used) {
  const examples = { role: [], competence: [], years: [], coded: [] };
  for (const each of cases) {
    const { job, dossier, grade, met } = each;
    const meaning = openMeaning(dossier, { centres, byMeaning: models, byWords: models }, used, each.vectors);
    const role = await judgeRole(job.rubric, dossier, meaning);
    examples.role.push(
      { signals: role.signals, label: 1, weight: grade / 3 },
      { signals: role.signals, label: 0, weight: 1 - grade / 3 },
    );
    for (const [at, criterion] of job.criteria.entries()) {
      if (!criterion || met[at] === '?') continue;
      const parts = await judgeCriterion(criterion, dossier, { meaning, role, rubric: job.rubric });
      const { question, signals } = findDecidingPart(criterion, parts).estimate;
      examples[question].push({ signals, label: Number(met[at] === 'Y'), near: grade >= 2 });
    }
    each.vectors = meaning.sentences?.toKeep() ?? each.vectors;
  }
  return { ...examples, competence: balance(examples.competence), years: balance(examples.years) };
}

async function fitModels(centres, used) {
  const start = { bias: [0, -1], found: [0, 2], words: [0, 1], title: [0, 1], 'title words': [0, 1] };
  let models = { role: start, competence: start, years: start, coded: start };
  for (let round = 0; round < ROUNDS; round++) {
    const examples = Object.entries(await collectExamples(models, centres, used));
    const options = { epochs: 100, rate: 1, decay: 3e-4 };
    models = Object.fromEntries(
      examples.map(([question, own]) => [
        question,
        fitWeights(own, 2, { ...options, rises: (name) => question !== 'coded' && !FREE.includes(name) }),
      ]),
    );
  }
  return models;
}

const centres = await findCentres();
const fitted = { centres, byMeaning: await fitModels(centres, encoder), byWords: await fitModels(centres) };
fs.writeJsonSync(weightsPath('score-resume'), fitted);
console.log(
  `Fitted on ${jobs.length} jobs and ${careers.length} resumes. tests/accuracy.test.ts measures it on others.`,
);
