import { setFlagsFromString } from 'node:v8';

/**
 * With V8's defaults, optimising takes a third of a worker's time in a run of 1,000 files. They are set from within,
 * where a V8 that lacks one passes it over rather than refuse to start.
 */
const V8_FLAGS = [
  '--max-inlined-bytecode-size-cumulative=250',
  '--no-turbo-inline-array-builtins',
  '--interrupt-budget=400000',
];

export function tuneV8(): void {
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
}
