import type { Anomaly } from '../../../../domain/flag.js';

/** What is left of the file was read, but may not be all of it. */
export const mayBeIncomplete = (reason: string): Anomaly => ({ kind: 'garbled-text', variant: 'repaired', reason });

export const DAMAGED_IN_PART: Anomaly = mayBeIncomplete(
  'Part of the file is damaged, so some of its text may be missing.',
);

export const STOPS_SHORT: Anomaly = mayBeIncomplete(
  'The file stops before its end, so some of what it held may be missing.',
);
