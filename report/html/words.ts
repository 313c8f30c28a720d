import { minuteOf } from '../../domain/time.js';
import type { ReportedDecision } from '../shape.js';

export const decider = ({ by, role }: ReportedDecision): string => (role === 'assistant' ? `${by} (assistant)` : by);

/** Why a decision does not count, or null if it stands. */
export function fateOf({ stands, undone }: ReportedDecision): string | null {
  if (undone) return `undone by ${undone.by}, ${minuteOf(undone.at)}`;
  return stands ? null : 'superseded';
}
