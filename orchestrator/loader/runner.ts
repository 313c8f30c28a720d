import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { messageOf } from '../../domain/errors.js';
import { type Reference, SKILL_OUTPUTS, type SkillContext } from '../../domain/skill.js';
import type { Catalog, SkillEntry } from './catalog.js';
import { loadReference } from './references.js';
import type { Diagnostic } from './skill-file.js';

interface SkillModule {
  run(input: unknown, context: SkillContext): unknown;
  /** The files that it reads, so that a user's versions can be checked before any work. */
  references?: Reference[];
}

async function importScript({ name, script, version }: SkillEntry): Promise<SkillModule> {
  if (!script) throw new Error(`the skill ${name} has no script that may run`);
  const module = await import(`${pathToFileURL(script)}?version=${version}`);
  if (typeof module.run !== 'function') throw new Error(`${script} does not export a function named run`);
  return module;
}

/** Runs skills by name, and holds each to its contract. */
export function skillRunner(catalog: Catalog): SkillContext {
  const modules = new Map<string, Promise<SkillModule>>();
  const references = new Map<Reference, unknown>();
  function entry(name: string): SkillEntry {
    const found = catalog.skills.find((skill) => skill.name === name);
    if (!found) throw new Error(`there is no skill named ${name}`);
    return found;
  }

  const context: SkillContext = {
    reference<Value>(reference: Reference<Value>) {
      if (!references.has(reference)) references.set(reference, loadReference(entry(reference.skill), reference));
      return references.get(reference) as Value;
    },
    async run(name, input) {
      const module = modules.get(name) ?? importScript(entry(name));
      modules.set(name, module);
      const contract: z.ZodType = SKILL_OUTPUTS[name] ?? z.unknown();
      const output = contract.safeParse(await (await module).run(input, context));
      if (output.success) return output.data as never;
      throw new Error(
        `${name} gave a result that breaks its contract: ${z.prettifyError(output.error).replace(/\s+/g, ' ')}`,
      );
    },
  };
  return context;
}

/** Loads what the workspace changed, so that a slip in a word list is one message and not a flag on every file. */
export async function checkWorkspaceSkills(catalog: Catalog): Promise<Diagnostic[]> {
  const runner = skillRunner(catalog);
  const diagnostics: Diagnostic[] = [];
  for (const skill of catalog.skills.filter(({ origin, script }) => origin !== 'built-in' && script)) {
    try {
      for (const reference of (await importScript(skill)).references ?? []) runner.reference(reference);
    } catch (error) {
      diagnostics.push({ level: 'error', path: skill.name, message: messageOf(error) });
    }
  }
  return diagnostics;
}
