import { join } from 'node:path';
import { UsageError, UserError } from '../../domain/errors.js';
import type { Outcome } from '../../domain/task.js';
import { dayOf } from '../../domain/time.js';
import { workspaceAt } from '../../memory/workspace.js';
import { rehearse } from '../../orchestrator/consult/rehearse.js';
import type { SkillEntry } from '../../orchestrator/loader/catalog.js';
import { type Example, examplesOf } from '../../orchestrator/loader/examples.js';
import { loadKit } from '../kit.js';
import type { Where } from '../lookup.js';
import { type ModelOptions, passingGateway } from '../model.js';
import { say } from '../terminal.js';

function skillsNamed(names: readonly string[], all: SkillEntry[]): SkillEntry[] {
  if (!names.length) return all;
  return [...new Set(names)].map((name) => {
    const skill = all.find((each) => each.name === name);
    if (skill) return skill;
    throw new UsageError(`There is no skill "${name}". Name any of: ${all.map((each) => each.name).join(', ')}.`);
  });
}

/** Says how many are the workspace's own, so that a file in the wrong place does not go unnoticed. */
function countsOf({ name, origin }: SkillEntry, examples: readonly Example[], failed: number, root: string): string {
  const own = examples.filter((example) => example.origin === 'workspace').length;
  const counts = examples.length ? `${examples.length - failed} passed, ${failed} failed` : 'no examples';
  if (origin === 'built-in') return `${name}: ${counts}`;
  const where = join(root, name, 'assets', 'examples.yaml');
  return `${name}: ${counts} (${own ? `${examples.length - own} built-in, ${own} of your own` : `add your own in ${where}`})`;
}

export async function testSkills(names: string[], options: Where & ModelOptions): Promise<void> {
  const workspace = workspaceAt(options.workspace);
  const kit = await loadKit(workspace, options);
  const chosen = new Map<SkillEntry, Example[]>();
  for (const skill of skillsNamed(names, kit.catalog.skills))
    chosen.set(skill, await examplesOf(skill, workspace.skills));

  let failed = 0;
  for (const [skill, examples] of chosen) {
    const gateway = skill.plain && examples.length ? await passingGateway(kit) : undefined;
    if (skill.plain && examples.length && !gateway) {
      say(`${skill.name}: ${examples.length} skipped, since the model is off`);
      continue;
    }
    const byModel =
      gateway && ((outcome: Outcome) => rehearse(kit, gateway, skill, outcome, { asOf: dayOf(new Date()) }));
    const failures: string[][] = [];
    for (const { about, number, path, faults } of examples) {
      const found = (await faults(kit.skills, byModel)).map((fault) => `    ${fault}`);
      if (found.length) failures.push([`  failed: ${about} (example ${number} in ${path})`, ...found]);
    }
    say(countsOf(skill, examples, failures.length, workspace.skills), ...failures.flat());
    failed += failures.length;
  }
  if (failed)
    throw new UserError(
      `${failed} ${failed === 1 ? 'example' : 'examples'} failed. Mend the skill, or the example if it is the one that is wrong.`,
    );
}
