import { UsageError } from '../../domain/errors.js';
import type { Rubric } from '../../domain/rubric.js';
import { dayOf } from '../../domain/time.js';
import { requirePosting } from '../../intake/postings.js';
import { workspaceAt } from '../../memory/workspace.js';
import { compareFiles } from '../../orchestrator/compare-files.js';
import { plainSkillsOf } from '../../orchestrator/consult/voice.js';
import type { Kit } from '../../orchestrator/desk.js';
import type { SkillEntry } from '../../orchestrator/loader/catalog.js';
import type { Parsed, Reach } from '../../orchestrator/parse-files.js';
import { buildRubric, readPosting } from '../../orchestrator/posting.js';
import { loadKit } from '../kit.js';
import type { Where } from '../lookup.js';
import { requireFiles, resultsOf } from '../loose-files.js';
import { type ModelOptions, passingGateway } from '../model.js';
import { checkedLine, parsedLine, readLine, reportedFlags, scoredLine, triagedLine } from '../skill-lines.js';
import { sayJson } from '../terminal.js';

interface Order {
  kit: Kit;
  files: string[];
  asOf: string;
  rubric?: Rubric;
}

interface Way {
  /** Absent where the skill has no use for --job. */
  job?: 'needed' | 'optional';
  print(order: Order): Promise<void>;
}

const rubricAt = async (kit: Kit, path: string) => (await buildRubric(kit, await readPosting(kit, path))).rubric;

const judged = ({ asOf, rubric }: Order): Reach => (rubric ? { step: 'score', asOf, rubric } : { step: 'check', asOf });

async function printEach({ kit, files }: Order, reach: Reach, lineOf: (parsed: Parsed) => object): Promise<void> {
  for await (const parsed of resultsOf(kit, files, reach)) sayJson(lineOf(parsed));
}

async function printRubrics({ kit, files }: Order): Promise<void> {
  for (const file of files) sayJson({ file, rubric: await rubricAt(kit, file) });
}

async function printComparison({ kit, files }: Order): Promise<void> {
  const results: Parsed[] = [];
  for await (const parsed of resultsOf(kit, [...new Set(files)], { step: 'parse' })) results.push(parsed);
  const { compared, people, anomalies, unread } = await compareFiles(kit.skills, results);
  sayJson({
    compared: compared.map(({ file }) => file),
    people,
    lookAlikes: anomalies.flatMap(({ id, other, anomaly: { reason } }) => (other ? { file: id, other, reason } : [])),
    unread: unread.map(({ file, flags }) => ({ file, flags: reportedFlags(flags) })),
  });
}

const WAYS = new Map<string, Way>([
  ['read-document', { print: (order) => printEach(order, { step: 'read' }, readLine) }],
  ['parse-resume', { print: (order) => printEach(order, { step: 'parse' }, parsedLine) }],
  ['build-rubric', { print: printRubrics }],
  [
    'score-resume',
    {
      job: 'needed',
      print: (order) => printEach(order, judged(order), (parsed) => scoredLine(parsed, order.rubric as Rubric)),
    },
  ],
  ['check-resume', { job: 'optional', print: (order) => printEach(order, judged(order), checkedLine) }],
  ['compare-resumes', { print: printComparison }],
  ['triage-anomaly', { job: 'optional', print: (order) => printEach(order, judged(order), triagedLine) }],
]);

async function printRaised(skill: SkillEntry, order: Order): Promise<void> {
  const { kit, files } = order;
  const gateway = await passingGateway(kit);
  if (!gateway) throw new UsageError(`${skill.name} runs through the model, which is off. Name one with --model.`);
  const { rehearse } = await import('../../orchestrator/consult/rehearse.js');
  for await (const { file, outcome, flags } of resultsOf(kit, files, { step: 'parse' })) {
    const anomalies = outcome.isResume ? await rehearse(kit, gateway, skill, outcome, order) : null;
    sayJson({ file, anomalies, flags: reportedFlags(flags) });
  }
}

export async function runSkill(
  name: string,
  files: string[],
  options: Where & ModelOptions & { asOf?: string },
): Promise<void> {
  const { job, asOf = dayOf(new Date()) } = options;
  const kit = await loadKit(workspaceAt(options.workspace), options);
  const ways = new Map(WAYS);
  for (const skill of plainSkillsOf(kit))
    ways.set(skill.name, { job: 'optional', print: (order) => printRaised(skill, order) });
  const way = ways.get(name);
  if (!way)
    throw new UsageError(`No skill "${name}" can be run on files. Name one of: ${[...ways.keys()].join(', ')}.`);
  if (options.model && WAYS.has(name))
    throw new UsageError(`On its own, ${name} works by the rules. Leave out --model, or use "secondlook run".`);
  if (way.job === 'needed' && job === undefined)
    throw new UsageError(`${name} needs a posting. Name it with --job FILE.`);
  if (!way.job && job !== undefined)
    throw new UsageError(`${name} works only on the files after its name. Leave out --job.`);
  requireFiles(files);
  const rubric = job === undefined ? undefined : await rubricAt(kit, requirePosting(job));
  await way.print({ kit, files, asOf, rubric });
}
