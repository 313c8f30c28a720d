import { UsageError, UserError } from '../../domain/errors.js';
import { workspaceAt } from '../../memory/workspace.js';
import { tryChannels } from '../../report/notify/index.js';
import { counted } from '../../report/wording.js';
import type { Where } from '../lookup.js';
import { readSettings } from '../settings.js';
import { say } from '../terminal.js';

export async function testNotifications(options: Where): Promise<void> {
  const workspace = workspaceAt(options.workspace);
  const trials = await tryChannels(readSettings(workspace).notify);
  if (!trials.length)
    throw new UsageError(
      `No channel is set up. Add one to ${workspace.settings} under "notify:", as docs/notifications.md shows.`,
    );
  for (const trial of trials) {
    if (trial.result === 'sent') say(`ok      ${trial.label}: sent`);
    else say(`${trial.result === 'unknown' ? 'UNKNOWN' : 'FAILED '} ${trial.label}: ${trial.cause}`);
  }
  const failures = trials.filter(({ result }) => result !== 'sent').length;
  if (failures) throw new UserError(`${failures} of ${counted(trials.length, 'test message')} did not get through.`);
}
