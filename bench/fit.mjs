// Fits the linear models of domain/linear.ts. The same examples always give the same weights.

/** A seeded source of numbers from 0 to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function shuffle(items, random) {
  for (let at = items.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [items[at], items[other]] = [items[other], items[at]];
  }
}

function numberSignals(examples, leastCount) {
  const counts = new Map();
  for (const { signals } of examples) for (const [name] of signals) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [
    'bias',
    ...[...counts].filter(([name, count]) => count >= leastCount && name !== 'bias').map(([name]) => name),
  ];
  const numbers = new Map(names.map((name, number) => [name, number]));
  const rows = examples.map(({ signals, label, weight = 1 }) => {
    const known = [['bias', 1], ...signals.filter(([name, value]) => value && name !== 'bias' && numbers.has(name))];
    return {
      label,
      weight,
      numbers: Int32Array.from(known, ([name]) => numbers.get(name)),
      values: Float32Array.from(known, ([, value]) => value),
    };
  });
  return { names, rows };
}

/**
 * Softmax regression by AdaGrad, on examples of `{ signals, label, weight }`. `decay` pulls each weight toward zero
 * whenever its signal is seen. Signals whose weights all stay below `least` are left out, which keeps the file small.
 * Of two classes, a signal that `rises` may speak only for the second.
 */
export function fitWeights(
  examples,
  classes,
  { epochs = 10, rate = 0.2, decay = 1e-4, leastCount = 1, least = 0, rises } = {},
) {
  const { names, rows } = numberSignals(examples, leastCount);
  const weights = new Float64Array(names.length * classes);
  const squares = new Float64Array(weights.length).fill(0.1);
  const errors = new Float64Array(classes);
  const bound = names.map((name) => rises?.(name));
  const random = seeded(1);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(rows, random);
    for (const { numbers, values, label, weight } of rows) {
      errors.fill(0);
      for (let at = 0; at < numbers.length; at++)
        for (let each = 0; each < classes; each++) errors[each] += values[at] * weights[numbers[at] * classes + each];
      const most = Math.max(...errors);
      let total = 0;
      for (let each = 0; each < classes; each++) {
        errors[each] = Math.exp(errors[each] - most);
        total += errors[each];
      }
      for (let each = 0; each < classes; each++)
        errors[each] = weight * (errors[each] / total - Number(each === label));
      for (let at = 0; at < numbers.length; at++)
        for (let each = 0, cell = numbers[at] * classes; each < classes; each++, cell++) {
          const slope = errors[each] * values[at] + decay * weights[cell];
          squares[cell] += slope * slope;
          weights[cell] -= (rate * slope) / Math.sqrt(squares[cell]);
          if (bound[numbers[at]] && weights[cell] * (each ? 1 : -1) < 0) weights[cell] = 0;
        }
    }
  }
  const entries = names.map((name, number) => [
    name,
    Array.from(weights.subarray(number * classes, (number + 1) * classes), (weight) =>
      Math.abs(weight) < least / 4 ? 0 : Math.round(weight * 100) / 100,
    ),
  ]);
  return Object.fromEntries(
    entries.filter(([name, row]) => name === 'bias' || row.some((weight) => Math.abs(weight) >= least)),
  );
}
