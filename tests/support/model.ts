import { expect, onTestFinished } from 'vitest';
import { json, toolUse } from './anthropic/replies.js';
import { startApi } from './anthropic/server.js';
import { folderWith } from './command.js';
import { POSTING } from './documents.js';

export const MODEL = 'claude-sonnet-5-5';
export const RUN = ['run', 'in', '--as-of', '2026-12-01'];
export const WITH_MODEL = [...RUN, '--model', MODEL];
export const JUDGED = [...WITH_MODEL, '--judge', 'model'];

/** The test fails if the stand-in had to refuse a request as malformed. */
export async function strictApi(respond, options = undefined) {
  const api = await startApi(respond, options);
  onTestFinished(() => expect(api.refused).toEqual([]));
  return api;
}

/** A folder with a posting and these applications, and an environment that leads to the stand-in alone. */
export function homeFor(api, applications, others = {}) {
  const files = Object.entries(applications).map(([name, content]) => [`in/${name}`, content]);
  return {
    cwd: folderWith({ 'in/job.md': POSTING, ...Object.fromEntries(files), ...others }),
    env: { ANTHROPIC_API_KEY: api.key, ANTHROPIC_BASE_URL: api.url },
  };
}

export const settings = (model) => ({ 'screening/secondlook.yaml': JSON.stringify({ model }) });

const dataIn = (text) => JSON.parse(/<data>\n(.*)\n<\/data>/s.exec(text)?.[1] ?? 'null');

/** A request as the model would see it. */
export function seen({ system, messages }) {
  const last = messages.at(-1).content;
  return {
    title: /^# (.*)/.exec(system[0].text)?.[1],
    system: system.map(({ text }) => text).join('\n'),
    turn: (messages.length + 1) / 2,
    opening: dataIn(messages[0].content.find(({ type }) => type === 'text').text),
    results: last.filter(({ type }) => type === 'tool_result').map(({ content }) => dataIn(content)),
    faults: last.filter(({ text }) => text?.startsWith('Mend')).flatMap(({ text }) => dataIn(text)),
  };
}

export const askedTo = (api, title) => api.asked.filter((params) => seen(params).title === title);
export const [SCORE, RUBRIC, TRIAGE, READ] = [
  'Score a resume',
  'Build a rubric',
  'Triage an anomaly',
  'Read a document',
];
export const call = (name, input = {}) => toolUse([{ name, input }]);

export function part(type, anyOf, more = {}) {
  return { type, anyOf, years: 0, level: 'none', orSimilar: false, orExperience: false, ...more };
}

export function requirement(text, type, anyOf, { required = true, ...more } = {}) {
  return { text, kind: 'evidence', required, parts: [part(type, anyOf, more)] };
}

export const unscored = (text, kind) => ({ text, kind, required: true, parts: [] });

export const REQUIREMENTS = [
  requirement('3+ years of payroll experience', 'years', ['payroll'], { years: 3 }),
  requirement('Experience with ADP or similar', 'tool', ['ADP']),
  requirement('Strong Excel skills', 'tool', ['Excel']),
  requirement('Fluent in Spanish', 'language', ['Spanish'], { required: false }),
];

/** Verdicts on POSTING, by keyword. */
export function verdictsOn({ jobs, education, rest }) {
  const texts = [...jobs, ...education, ...rest].flatMap(({ text }) => text);
  return [/payroll/i, /ADP/, /Excel/, /Spanish/].map((word, index) => {
    const quotes = texts.filter((text) => word.test(text)).slice(0, 1);
    const ofKind = jobs.filter(({ text }) => !index && word.test(text.join(' '))).map(({ job }) => job);
    const verdict = quotes.length ? 'met' : 'not-shown';
    return { part: `c${index + 1}.1`, reason: 'By its words.', quotes, jobs: ofKind, verdict };
  });
}

/** A model that does as it is told. */
export function dutiful(params) {
  const { title, opening } = seen(params);
  if (title === RUBRIC) return json({ title: 'Payroll Specialist', requirements: REQUIREMENTS });
  if (title === SCORE) return json({ verdicts: verdictsOn(opening) });
  const referral = ({ anomaly }) => ({ anomaly, reason: 'Nothing explains it.', question: 'Could you tell us more?' });
  return toolUse(opening.anomalies.map((each) => ({ name: 'flag_for_person', input: referral(each) })));
}

/** `respond` answers one skill's requests. What it leaves undefined, and the rest, is answered dutifully. */
export const when = (title, respond) => async (params, how) =>
  (seen(params).title === title && (await respond(seen(params), how))) || dutiful(params);

export const SECOND_JOB = 'Payroll Clerk, Rose Inc\nJan 2020 - Dec 2022\n';
