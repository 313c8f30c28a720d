import { availableParallelism } from 'node:os';
import { fingerprint } from '../domain/hash.js';
import type { Settings } from '../domain/settings.js';
import type { Memory } from '../memory/database.js';
import type { Document } from '../memory/documents.js';
import type { Job, Standard } from '../memory/jobs.js';
import type { Versions } from '../memory/readings.js';
import type { Run } from '../memory/runs.js';
import type { Gateway } from '../model/gateway.js';
import type { Deciders } from './decide.js';
import { type Catalog, versionsOf } from './loader/catalog.js';
import { openPool, type Pool } from './worker/pool.js';

export type CoordinatorEvent =
  | { type: 'standard'; job: Job; standard: Standard; changed: boolean }
  | { type: 'notice'; message: string }
  | { type: 'screened'; documentId: string }
  | { type: 'redis'; workspace: string; shared: boolean; alone: boolean }
  | { type: 'on-duty'; folders: string[]; watching: boolean; next?: { at: string; inWords: string } }
  | { type: 'run-started'; run: Run }
  | { type: 'batch'; requests: number }
  | { type: 'progress'; done: number; left: number };

/** Skills and settings: all that it takes to work on a file. */
export interface Kit extends Deciders {
  catalog: Catalog;
  settings: Settings;
}

/** What the coordinator of a workspace works with. Only one process has it at a time. */
export interface Desk extends Kit {
  memory: Memory;
  /** Absent while the model is off. */
  gateway?: Gateway;
  emit(event: CoordinatorEvent): void;
  /** Aborted when the user asks to stop. */
  signal: AbortSignal;
  /** It is a service, which outwaits what would end a single run. */
  staysUp: boolean;
}

const MOST_WORKERS_BY_DEFAULT = 8;

export const defaultWorkers = (): number => Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT);

/** Even a coordinator that leaves the work to others keeps a process for what only it can do. */
export function poolFor({ catalog, settings }: Kit): Pool {
  const workers = Math.max(1, settings.workers ?? defaultWorkers());
  const { limits, passwords, encoder } = settings;
  return openPool({ catalog, limits, passwords, encoder }, workers);
}

export function versionsFor({ catalog }: Kit, document: Pick<Document, 'asResume'>): Versions {
  const versions = versionsOf(catalog);
  const parser = `${versions['parse-resume']}${document.asResume ? '+as-resume' : ''}`;
  return { reader: versions['read-document'] as string, parser };
}

/** When this changes, a file that could not be read deserves another try. The job's id salts the passwords. */
export function meansOfReading({ catalog, settings }: Kit, jobId: string): string {
  const versions = versionsOf(catalog);
  return fingerprint([
    jobId,
    versions['read-document'],
    versions['triage-anomaly'],
    settings.limits,
    settings.passwords,
  ]);
}
