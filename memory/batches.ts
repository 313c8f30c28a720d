import type { Memory } from './database.js';

export interface Batch {
  id: number;
  startedAt: string;
}

/** Oldest first. */
export function batchesOf(memory: Memory, jobId: string): Batch[] {
  return memory.all<Batch>('SELECT id, started_at AS startedAt FROM batches WHERE job_id = ? ORDER BY id', jobId);
}
