import { join, resolve } from 'node:path';
import fs from 'fs-extra';
import { UsageError } from '../domain/errors.js';
import type { Settings } from '../domain/settings.js';
import { describeFile } from '../intake/find-files.js';
import type { Workspace } from '../memory/workspace.js';
import { encoderFrom } from '../model/encoder.js';
import { modelWarnings } from '../orchestrator/consult/warnings.js';
import type { Kit } from '../orchestrator/desk.js';
import { findSkills } from '../orchestrator/loader/catalog.js';
import { checkWorkspaceSkills, skillRunner } from '../orchestrator/loader/runner.js';
import type { Diagnostic } from '../orchestrator/loader/skill-file.js';
import { currentCaller } from './caller.js';
import { type ModelOptions, withModelOptions } from './model.js';
import { readSettings } from './settings.js';
import { tell } from './terminal.js';

/** What the command line can say in place of the settings. */
export interface RunOptions extends ModelOptions {
  redis?: string;
  workers?: number;
  /** True for the settings' schedule. */
  schedule?: string | true;
  timezone?: string;
}

/** A folder in the settings is found from the workspace, and one in the environment from the current folder. */
export function encoderSetting(written?: string, workspaceRoot = '.'): Settings['encoder'] {
  const [value, base] = process.env.SECONDLOOK_ENCODER
    ? [process.env.SECONDLOOK_ENCODER, '.']
    : [written, workspaceRoot];
  if (!value || /^(on|yes|true)$/i.test(value)) return undefined;
  return /^(off|no|false)$/i.test(value) ? 'off' : resolve(base, value);
}

function withOptions(settings: Settings, options: RunOptions): Settings {
  const { redis, workers = settings.workers, schedule, timezone = settings.timezone } = options;
  return {
    ...withModelOptions(settings, options),
    redis: { ...settings.redis, url: redis ?? (process.env.SECONDLOOK_REDIS_URL || settings.redis.url) },
    schedule: typeof schedule === 'string' ? schedule : settings.schedule,
    workers,
    timezone,
  };
}

export const describeDiagnostic = ({ level, path, message }: Diagnostic): string =>
  `${level}: ${message.includes(path) ? '' : `${path}: `}${message}`;

/** The workspace's settings and skills, with whatever is wrong about the skills. The workspace need not exist. */
export async function inspectKit(
  workspace: Workspace,
  options: RunOptions = {},
): Promise<{ kit: Kit; diagnostics: Diagnostic[] }> {
  const written = readSettings(workspace);
  const settings = { ...withOptions(written, options), encoder: encoderSetting(written.encoder, workspace.root) };
  const catalog = findSkills(workspace.skills, settings.trustedSkills);
  const kit = { settings, catalog, skills: skillRunner(catalog, encoderFrom(settings.encoder, tell)) };
  const diagnostics = [...catalog.diagnostics, ...(await checkWorkspaceSkills(catalog)), ...(await modelWarnings(kit))];
  return { kit, diagnostics };
}

/** Refuses to work with a faulty skill, since scores would then differ from what its author meant. */
export async function loadKit(workspace: Workspace, options: RunOptions = {}): Promise<Kit> {
  const { kit, diagnostics } = await inspectKit(workspace, options);
  tell(...diagnostics.map(describeDiagnostic));
  const errors = diagnostics.filter(({ level }) => level === 'error');
  if (!errors.length) return kit;
  // A program may not be listening, so its error has to name the faults.
  const faults = currentCaller() ? errors.map(describeDiagnostic) : [];
  throw new UsageError(
    [...faults, `Mend or remove the faulty skill in ${workspace.skills}. Nothing was changed.`].join('\n'),
  );
}

/** Changes with any edit of the settings or the workspace's skills. */
export function stampOfKit({ settings, skills }: Workspace): string {
  const names = fs.existsSync(skills) ? fs.readdirSync(skills, { recursive: true, encoding: 'utf8' }) : [];
  return [settings, ...names.map((name) => join(skills, name))]
    .map((path) => path + describeFile(path, '').stamp)
    .join();
}
