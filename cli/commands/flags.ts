import { UsageError } from '../../domain/errors.js';
import { openMemory } from '../../memory/database.js';
import { flagsOf } from '../../memory/flags.js';
import { counted, STATUS_WORDS } from '../../report/wording.js';
import type { FlagView } from '../../review/api.js';
import { perform } from '../../review/operations/index.js';
import type { Visit } from '../../review/operations/operation.js';
import { keepReportsFresh } from '../fresh-reports.js';
import { documentsNamed, existingWorkspace, jobsNamed, type Where } from '../lookup.js';
import { say, sayJson } from '../terminal.js';
import { liveKit, reviewerName } from '../visit.js';

type Options = Where & { name?: string };

async function visiting(options: Options, use: (visit: Visit) => Promise<void>): Promise<void> {
  const memory = openMemory(existingWorkspace(options.workspace));
  const actor = { name: reviewerName(options.name), role: 'person' as const };
  const publish = keepReportsFresh(memory);
  await use({ memory, actor, mayWrite: true, kit: liveKit(memory.workspace) })
    .finally(publish)
    .finally(() => memory.close());
}

function linesOf({
  document: { id, name, file, status, score, tier },
  key,
  title,
  reason,
  advice,
  quotes,
}: FlagView): string[] {
  return [
    `${id} ${key}: ${title}`,
    `  ${name ? `${name} (${file})` : file}, ${score === null ? STATUS_WORDS[status] : `${score} ${tier}`}`,
    `  ${reason} ${advice}`,
    ...quotes.map((quote) => `  "${quote}"`),
  ];
}

export function listFlags(options: Options & { closed?: boolean; format: string }): Promise<void> {
  return visiting(options, async (visit) => {
    for (const { name: job } of jobsNamed(visit.memory, options.job)) {
      const { total, flags } = await perform('flags', { job, closed: options.closed, limit: 10_000 }, visit);
      if (options.format === 'json') sayJson({ job, total, flags });
      else
        say(`${job}: ${counted(total, options.closed ? 'closed flag' : 'open flag')}`, ...flags.flatMap(linesOf), '');
    }
    if (options.format !== 'json' && !options.closed)
      say('To resolve one: secondlook flags dismiss|confirm ID [KIND] --reason "…"');
  });
}

export function resolveFlag(
  action: 'dismiss' | 'confirm',
  who: string,
  kind: string | undefined,
  options: Options & { reason?: string },
): Promise<void> {
  return visiting(options, async (visit) => {
    const { memory } = visit;
    const found = documentsNamed(memory, jobsNamed(memory, options.job), who).flatMap((document) =>
      flagsOf(memory, document.id)
        .filter((flag) => flag.open && (!kind || flag.kind === kind || flag.key === kind))
        .map(({ key }) => ({ id: document.id, revision: document.revision, key, file: document.file })),
    );
    const [only, other] = found;
    if (!only) throw new UsageError(`"${who}" has no such open flag. "secondlook flags" lists them.`);
    if (other)
      throw new UsageError(
        `That fits several flags. Name one: ${found
          .slice(0, 10)
          .map(({ id, key }) => `${id} ${key}`)
          .join('; ')}.`,
      );
    const { act } = await perform('decideFlag', { ...only, action, reason: options.reason }, visit);
    say(`${only.file}: ${only.key} is ${action}ed. To undo that: secondlook flags undo ${act}`);
  });
}

export function undoFlag(act: string, options: Options): Promise<void> {
  return visiting(options, async (visit) => {
    await perform('undo', { act }, visit);
    say('Undone.');
  });
}
