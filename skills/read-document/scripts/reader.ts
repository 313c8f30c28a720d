import type { Anomaly } from '../../../domain/flag.js';
import type { Reading } from '../../../domain/reading.js';
import type { Member, SkillInputs } from '../../../domain/skill.js';
import type { Thresholds } from './thresholds.js';

export type Source = SkillInputs['read-document'] & { thresholds: Thresholds };

export type Content = Omit<Reading, 'format'> & { anomalies?: Anomaly[] };

/** Reads one format. It gives the whole document or its members, or throws: there are no partial readings. */
export type Reader = (source: Source) => Promise<Content | { members: Member[]; litter?: number }>;

/** Ends the reading of a file from any depth. It leaves the skill as the anomaly that it carries. */
export class Refusal extends Error {
  readonly anomaly: Anomaly;

  constructor(kind: string, reason: string, variant?: string) {
    super(reason);
    this.anomaly = { kind, reason, variant };
  }
}

export function checkPageCount(count: number, { limits }: Source): void {
  if (count > limits.pages)
    throw new Refusal('too-large', `It has ${count} pages; the limit is ${limits.pages} (limits.pages).`);
}

/** "Page 2", or "Pages 1, 3". */
export function namePages(pages: readonly number[]): string {
  return `${pages.length > 1 ? 'Pages' : 'Page'} ${pages.join(', ')}`;
}
