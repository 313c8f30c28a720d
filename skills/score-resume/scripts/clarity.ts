import { addTo, dot, type Encoder, normalise } from '../../../domain/encoder.js';
import { loadWeights } from '../../../domain/linear.js';
import { readAsk } from './meaning.js';

/**
 * How plainly a title names the people who do the work of these statements, from 0 to 1: high for an executive chef, and
 * low for a specialist. The plainer, the nearer to the role everyone in that field comes.
 */
export async function measureClarity(title: string, texts: readonly string[], encoder: Encoder): Promise<number> {
  const read = (text: string) => readAsk(text, encoder, loadWeights('score-resume'));
  const own = await read(title);
  const holders = own.wording.title.slice();
  for (const text of texts) addTo(holders, (await read(text)).wording.title);
  return dot(own.title, normalise(holders));
}
