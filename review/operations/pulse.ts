import { z } from 'zod';
import { mostMegabytes } from '../../domain/settings.js';
import { newId } from '../../memory/database.js';
import { factOf } from '../../memory/facts.js';
import { changeMark } from '../../memory/listing.js';
import { isLocked } from '../../memory/lock.js';
import { recentTroubles, unansweredCount } from '../../memory/requests.js';
import { jobLines } from './jobs.js';
import type { Operation } from './operation.js';

const STARTED = newId('');

export const pulse: Operation<'pulse'> = {
  input: z.object({}),
  async run(_, { memory, actor, mayWrite, kit }) {
    const [jobs, locked] = [jobLines(memory), isLocked(memory.workspace)];
    const service = locked ? factOf(memory, 'service') : undefined;
    return {
      me: { name: actor.name, role: mayWrite ? 'reviewer' : 'viewer' },
      change: `${STARTED}.${changeMark(memory)}`,
      jobs,
      working: unansweredCount(memory) > 0 || (locked && jobs.some(({ pending }) => pending > 0)),
      warnings: [...(service?.warnings ?? []), ...recentTroubles(memory)],
      uploadMegabytes: mostMegabytes((await kit()).settings.limits),
    };
  },
};
