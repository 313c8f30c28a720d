import { join } from 'node:path';
import schema from '@jsonresume/schema';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { NOBODY } from '../domain/document.js';
import { PACKAGE_ROOT } from '../domain/package.js';
import { textAt } from '../domain/reading.js';
import { describePart } from '../domain/rubric.js';
import { sketchOf } from '../domain/sketch.js';
import { buildRubric, judge, kindsOf, linesOf, parse, read, skills } from './support/skills.js';

const examplesOf = (skill) =>
  test.each(parseYaml(fs.readFileSync(join(PACKAGE_ROOT, 'skills', skill, 'assets', 'examples.yaml'), 'utf8')));

examplesOf('read-document')('read-document: $about', async ({ file, lines, hidden = [], anomalies = [] }) => {
  const output = await read(file);
  expect(kindsOf(output)).toEqual(anomalies);
  expect(output.reading && linesOf(output)).toEqual(lines);
  expect(output.reading?.hidden.flatMap(({ text }) => text.split(' ')) ?? []).toEqual(hidden);
});

examplesOf('parse-resume')('parse-resume: $about', async ({ text, resume = {}, anomalies = [] }) => {
  const output = await parse(text);
  const { profile, reading } = output;
  expect(kindsOf(output)).toEqual(anomalies);
  expect(profile.resume).toMatchObject(resume);
  expect(
    await new Promise((resolve) => schema.validate(JSON.parse(JSON.stringify(profile.resume)), resolve)),
  ).toBeNull();
  for (const [index, { position }] of profile.resume.work.entries()) {
    if (!position) continue;
    expect(profile.sources[`/work/${index}/position`].map((span) => textAt(reading.lines, span)).join(' ')).toBe(
      position,
    );
  }
});

examplesOf('build-rubric')('build-rubric: $about', async ({ posting, criteria, leftOut = [] }) => {
  const { rubric } = await buildRubric(posting);
  const told = ({ required, parts }) => `${required ? 'required' : 'preferred'}: ${parts.map(describePart).join('; ')}`;
  expect(rubric.criteria.map(told)).toEqual(criteria);
  expect(rubric.leftOut.map(({ cause }) => cause)).toEqual(leftOut);
  for (const { text } of rubric.criteria) expect(posting.normalize('NFKC')).toContain(text);
});

examplesOf('score-resume')('score-resume: $about ($asks)', async ({ asks, deed, text, verdict }) => {
  const { assessment } = await judge(
    `Ada Quill\n\n${text ?? `Experience\nAssistant, Keel Ltd, 2020 - 2024\n- ${deed}`}`,
    [asks],
  );
  expect(assessment.findings.map((finding) => finding.verdict)).toEqual([verdict]);
});

examplesOf('check-resume')('check-resume: $about', async ({ lines, anomalies = [] }) => {
  expect(kindsOf(await judge(['Ada Quill', '', 'Experience', ...lines].join('\n'), ['SQL']))).toEqual(anomalies);
});

examplesOf('compare-resumes')('compare-resumes: $about', async ({ documents, people = [], flagged = [] }) => {
  const applicants = documents.map(({ text, ...identity }, index) => {
    const wording = Array.from({ length: 60 }, (_, word) => `${text ?? `own${index}`}${word}`).join(' ');
    return { ...NOBODY, ...identity, id: `${index}`, file: `${index}.pdf`, isResume: true, sketch: sketchOf(wording) };
  });
  const output = await skills.run('compare-resumes', { documents: applicants });
  expect(output.people.map((ids) => ids.map(Number))).toEqual(people);
  expect(output.anomalies.map(({ id }) => Number(id))).toEqual(flagged);
});

examplesOf('triage-anomaly')('triage-anomaly: $about', async ({ kind, variant, tried = [], tier = null, action }) => {
  expect((await skills.run('triage-anomaly', { anomaly: { kind, variant, reason: '' }, tried, tier })).action).toBe(
    action,
  );
});
