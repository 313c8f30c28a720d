import { basename } from 'node:path';
import type { Status } from '../domain/document.js';
import type { Attempt, Flag } from '../domain/flag.js';
import { Rubric } from '../domain/rubric.js';
import { laneFor, type Outcome, remediesOf, type Work } from '../domain/task.js';
import { describeFile } from '../intake/find-files.js';
import { originalPath } from '../memory/originals.js';
import { decide } from './decide.js';
import type { Kit } from './desk.js';
import { nestingFault } from './nesting.js';
import { faultOf } from './take-in.js';
import type { Pool } from './worker/pool.js';

export interface Parsed {
  file: string;
  outcome: Outcome;
  status: Status;
  flags: Flag[];
  /** The remedies that were taken on the way. */
  attempts: Attempt[];
  members?: Parsed[];
}

/** The last step that a file is taken through. */
export type Reach =
  | { step: 'read' }
  | { step: 'parse' }
  | { step: 'check'; asOf: string }
  | { step: 'score'; asOf: string; rubric: Rubric };

export interface Parser extends Kit {
  pool: Pool;
  /** A scratch folder for the members of archives. */
  originals: string;
  reach: Reach;
}

export const NO_CRITERIA: Rubric = Rubric.parse({
  title: '',
  language: 'en',
  criteria: [],
  tiers: { A: 100, B: 100 },
  leftOut: [],
});

function judgingFor(reach: Reach): Work['judging'] {
  if (!('asOf' in reach)) return undefined;
  return { rubric: reach.step === 'score' ? reach.rubric : NO_CRITERIA, asOf: reach.asOf };
}

/** A worker parses whatever it reads and scores whatever it checks. What was not asked for must not sway the rules. */
function within({ step }: Reach, outcome: Outcome): Outcome {
  const { read } = outcome.learned;
  if (step === 'read' && read) return { learned: { read }, wasRead: true, anomalies: read.anomalies };
  return step === 'check' ? { ...outcome, assessment: undefined } : outcome;
}

/** Takes one file as far as `reach` with the same workers, limits and rules as a run, but with no queue and no memory. */
export async function parseFile(
  parser: Parser,
  file: string,
  found = describeFile(file, file),
  depth = 0,
  unpacked = { members: 0, bytes: 0 },
): Promise<Parsed> {
  const { pool, originals, settings, reach } = parser;
  const fault = faultOf(found, settings.limits);
  for (let attempts: Attempt[] = []; ; ) {
    const remedies = remediesOf(attempts);
    const work = { name: basename(file), remedies, asResume: false, known: {}, judging: judgingFor(reach) };
    const outcome = fault
      ? { learned: {}, anomalies: [fault] }
      : within(reach, await pool.run(laneFor(remedies), { work, path: found.path, originals }));
    const ruling = await decide(outcome, attempts, parser);
    if ('attempts' in ruling) {
      attempts = ruling.attempts;
      continue;
    }
    unpacked.members += outcome.members?.length ?? 0;
    for (const { size } of outcome.members ?? []) unpacked.bytes += size;
    const excess = nestingFault({ ...unpacked, depth, outermost: 'the outermost archive' }, settings.limits);
    const members = outcome.members?.map(({ name, hash, size, fault: own }) => {
      const member = {
        path: originalPath(originals, hash ?? ''),
        file: name,
        size,
        stamp: '',
        fault: excess ?? own,
      };
      return parseFile(parser, `${file}/${name}`, member, depth + 1, unpacked);
    });
    return { file, outcome, ...ruling, attempts, members: members && (await Promise.all(members)) };
  }
}
