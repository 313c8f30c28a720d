import fs from 'fs-extra';
import { UsageError } from '../domain/errors.js';
import { Settings } from '../domain/settings.js';
import { parseYaml } from '../domain/yaml.js';
import { replaceFile, type Workspace } from '../memory/workspace.js';

export function readSettings({ settings: path }: Workspace): Settings {
  if (!fs.existsSync(path)) return Settings.parse({});
  if (!fs.statSync(path).isFile())
    throw new UsageError(`${path} is a folder, where the settings file should be. Move it away.`);
  return parseYaml(fs.readFileSync(path), Settings, { name: path, textKeys: ['passwords'] });
}

/** Every setting with its default, commented out, so that a later release's defaults still apply. */
export async function ensureSettingsFile({ settings: path }: Workspace): Promise<void> {
  if (fs.existsSync(path)) return;
  const { limits } = Settings.parse({});
  await replaceFile(
    path,
    `# Settings for this workspace. To change one, remove the # at the start of its line.

# Tried on every locked file, one to a line. They are never logged.
passwords:
#  - "an example"

# Worker processes. By default, one for each core, up to 8.
#workers: 2

# A file beyond a limit gets a flag, and no score.
limits:
${Object.entries(limits)
  .map(([name, value]) => `#  ${name}: ${value}`)
  .join('\n')}

# Skills in this workspace whose scripts may run.
trustedSkills:
#  - check-resume
`,
  );
}
