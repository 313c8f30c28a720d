import { sha256 } from '../domain/hash.js';
import type { ModelSettings } from '../domain/settings.js';
import type { Occasion, Order } from '../domain/trace.js';
import { costOf, priceOf } from './prices.js';
import { argumentsOf, mostTokens, type Request } from './request.js';

export function orderOf(request: Request, occasion: Occasion, settings: ModelSettings, batch: boolean): Order {
  const price = priceOf(request.model, settings);
  const mostCost = price ? costOf(mostTokens(request), price, batch) : 0;
  const key = sha256(JSON.stringify(request));
  return { ...occasion, key, name: request.model, arguments: argumentsOf(request), mostCost };
}
