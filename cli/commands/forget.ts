import { createInterface } from 'node:readline/promises';
import { setTimeout } from 'node:timers/promises';
import { StoppedEarly, UsageError } from '../../domain/errors.js';
import { type Memory, openMemory } from '../../memory/database.js';
import { applicationsIn } from '../../memory/erasure/applications.js';
import { erase, eraseLateMentions } from '../../memory/erasure/erase.js';
import { openErasures } from '../../memory/erasure/marks.js';
import { type Plan, planErasure } from '../../memory/erasure/plan.js';
import { factOf } from '../../memory/facts.js';
import { requestRefit } from '../../memory/fitted-tiers.js';
import { listJobs } from '../../memory/jobs.js';
import { isLocked, lockWorkspace } from '../../memory/lock.js';
import { removeUnfinished } from '../../memory/workspace.js';
import { type Person, peopleCalled, peopleIn } from '../../orchestrator/people.js';
import { personLine, planLines, remainderLines } from '../erasure-lines.js';
import { cleanUp, finishErasures, type Leftovers } from '../erasures.js';
import { loadKit } from '../kit.js';
import { existingWorkspace, type Where } from '../lookup.js';
import { say, tell } from '../terminal.js';

const WAIT_FOR_SERVICE_MS = 5000;

async function finishAlone(memory: Memory): Promise<Leftovers> {
  const unlock = lockWorkspace(memory.workspace);
  try {
    await removeUnfinished(memory.workspace);
    return await finishErasures({ memory, staysUp: false });
  } finally {
    unlock();
  }
}

/** A service cleans up by itself between two steps, and so shows that it has nothing older in hand. */
async function finishBeside(memory: Memory, plan?: Plan): Promise<Leftovers> {
  const until = performance.now() + (factOf(memory, 'service') ? WAIT_FOR_SERVICE_MS : 0);
  while (openErasures(memory).length && performance.now() < until) await setTimeout(100);
  if (plan) eraseLateMentions(memory, plan);
  return openErasures(memory).length
    ? cleanUp(memory, { working: true, rewrite: true })
    : { copies: false, pages: false };
}

async function finish(memory: Memory, plan?: Plan): Promise<void> {
  const { copies, pages } = await (isLocked(memory.workspace) ? finishBeside(memory, plan) : finishAlone(memory));
  if (pages)
    throw new StoppedEarly(
      `The records are erased, but a program that is reading ${memory.workspace.database} keeps their old pages on the disk. Close it, and run the same command to finish.`,
    );
  if (copies)
    say('Some copies may belong to files that are still being screened. They are cleared away when that is done.');
}

async function confirm(): Promise<void> {
  if (!process.stdin.isTTY)
    throw new UsageError('Nothing was erased, since there is no terminal to ask on. Add --yes to erase it.');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question('This cannot be undone. Erase it? [y/N] ').catch(() => '');
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new StoppedEarly('Nothing was erased.');
}

/** From the rows as they are now, since a coordinator may have moved on while the user was asked. */
function planFor(memory: Memory, people: readonly Person[]): Plan {
  const [then, everyone] = [people.flat(), applicationsIn(memory)];
  const now = everyone.filter(({ id, hash }) => then.some((each) => (hash ? each.hash === hash : each.id === id)));
  return planErasure(memory, [...now, ...then.filter(({ document, hash }) => !document && !hash)], everyone, true);
}

export async function forget(words: string[], options: Where & { yes?: boolean }): Promise<void> {
  const workspace = existingWorkspace(options.workspace);
  const kit = await loadKit(workspace, {});
  const memory = openMemory(workspace);
  try {
    const { found, byId } = peopleCalled(memory, await peopleIn(memory, kit), words);
    if (!found.length && openErasures(memory).length) {
      await finish(memory);
      return say(`Nobody here is "${words.join(' ')}" now. An erasure that had been cut short is finished.`);
    }
    if (!found.length)
      throw new UsageError(
        `Nobody here is "${words.join(' ')}". Give the whole name, the e-mail address, or an id from the report.`,
      );
    if (found.length > 1 && !byId) {
      tell(...found.map(personLine));
      throw new UsageError(
        `That fits these ${found.length} people, so nothing was erased. Give the id of each one that you mean.`,
      );
    }
    say(...memory.snapshot(() => planLines(memory, planFor(memory, found))));
    if (!options.yes) await confirm();
    const plan = memory.transaction(() => {
      const planned = planFor(memory, found);
      say(...remainderLines(memory, planned));
      erase(memory, planned, 'request');
      return planned;
    });
    await finish(memory, plan);
    for (const { id, name } of listJobs(memory))
      if (requestRefit(memory, id))
        say(`Tier B of ${name} no longer fits those who are left. The next run fits it again.`);
    say('Forgotten. The same files will not be taken in again.');
  } finally {
    memory.close();
  }
}
