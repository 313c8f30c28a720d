import type { BackendFactory, IQueueBackend } from 'bullmq';

/** Where BullMQ keeps its jobs. Nothing outside this folder knows which backend is in use. */
export interface Backend {
  connection: unknown;
  factory: BackendFactory<IQueueBackend, unknown>;
  close(): Promise<void>;
}
