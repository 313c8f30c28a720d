// Reads a folder of labelled jobs through the real reader, parser and build-rubric.
import { join } from 'node:path';
import fs from 'fs-extra';
import { parse } from 'yaml';
import { Settings } from '../../../dist/domain/settings.js';

export const AS_OF = '2026-12-01';
const { limits } = Settings.parse({});

async function read(text, skills) {
  const input = { bytes: Buffer.from(text), name: 'file.txt', ocr: false, passwords: [], limits };
  return (await skills.run('read-document', input)).reading;
}

/** The requirements are taken as labelled, so that each is one criterion, or null where it has nothing to score. */
async function buildJob({ title, duties, requirements }, skills) {
  const statements = [
    ...duties.map((text) => ({ text, kind: 'duty', required: true })),
    ...requirements.map(({ text, required }) => ({ text, kind: 'evidence', required })),
  ];
  const posting = await read([title, ...statements.map(({ text }) => text)].join('\n'), skills);
  const { rubric } = await skills.run('build-rubric', { posting, settled: { title, reader: 'person', statements } });
  return {
    rubric,
    criteria: requirements.map(({ text }) => rubric.criteria.find((each) => each.text === text) ?? null),
  };
}

export async function readJobs(folder, skills) {
  const all = [];
  for (const file of fs.readdirSync(folder).sort()) {
    const { jobs, resumes } = parse(fs.readFileSync(join(folder, file), 'utf8'));
    const careers = [];
    for (const { text } of resumes) {
      const reading = await read(`Ada Quill\nada@example.com\n\n${text}`, skills);
      careers.push((await skills.run('parse-resume', { reading, asResume: true })).profile.career);
    }
    for (const [name, job] of Object.entries(jobs)) {
      const labelled = resumes.map(({ labels }, at) => ({ ...labels[name], career: careers[at] }));
      all.push({ name, file, ...(await buildJob(job, skills)), resumes: labelled });
    }
  }
  return all;
}
