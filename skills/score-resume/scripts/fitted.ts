import { classify, type Signals, type Weights } from '../../../domain/linear.js';

/** What is judged by a fitted model. `coded` only says how far a verdict of the code can be trusted. */
export type Question = 'competence' | 'years' | 'role' | 'coded';

/** `assets/weights.json`, which `training/fit.mjs` writes. */
export interface Fitted {
  /** The mean vectors of a resume's passage and of a job title. What they share says nothing about either. */
  centres: Record<'passage' | 'title', number[]>;
  byMeaning: Record<Question, Weights>;
  byWords: Record<Question, Weights>;
}

/** A fitted model's answer. The signals stay with it, so that the model can be fitted again. */
export interface Estimate {
  likelihood: number;
  question: Question;
  signals: Signals;
}

export function estimate(
  models: Fitted['byWords'],
  question: Question,
  named: Record<string, number | boolean>,
): Estimate {
  const signals = Object.entries(named).map(([name, value]) => [name, Number(value)] as const);
  return { likelihood: classify(models[question], signals)[1] ?? 0, question, signals };
}
