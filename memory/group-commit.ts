type Transaction = <Result>(work: () => Result) => Result;

interface Waiting {
  work(): unknown;
  resolve(result: never): void;
  reject(error: unknown): void;
}

/** More would hold up the event loop for long. */
const MOST_IN_GROUP = 16;

/** Lets the transactions of one turn of the event loop share a commit, and so one wait for the disk. */
export function groupCommits(transaction: Transaction): <Result>(work: () => Result) => Promise<Result> {
  const waiting: Waiting[] = [];

  function commit(group: readonly Waiting[]): void {
    try {
      const results = transaction(() => group.map(({ work }) => work()));
      for (const [index, { resolve }] of group.entries()) resolve(results[index] as never);
    } catch (error) {
      // One that fails must not undo the others.
      if (group.length > 1) for (const each of group) commit([each]);
      else group[0]?.reject(error);
    }
  }

  function commitNext(): void {
    const group = waiting.splice(0, MOST_IN_GROUP);
    if (waiting.length) setImmediate(commitNext);
    commit(group);
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) === 1) setImmediate(commitNext);
    });
}
