/** What a report says of one file and its members. A duplicate stands for the file whose bytes it has. */
function outcomeOf(file, documents) {
  const rows = documents.filter((row) => row.file === file || row.file.startsWith(`${file}/`));
  const twins = rows.flatMap(({ duplicateOf }) => (duplicateOf ? outcomeOf(duplicateOf, documents) : []));
  const open = rows.flatMap(({ flags }) => flags.filter(({ open }) => open).map(({ kind }) => kind));
  return {
    status: rows.find((row) => row.file === file)?.status,
    finished: rows.length > 0 && rows.every(({ status }) => status !== 'pending'),
    score: [...rows, ...twins].reduce((sum, { score }) => sum + (score ?? 0), 0),
    // Copies of one resume look alike, which tells nobody that they are damaged.
    open: [...open.filter((kind) => kind !== 'possible-duplicate'), ...twins.flatMap((twin) => twin.open)],
  };
}

/** How a damaged copy ended, and its `fault` if that must not happen. Only a flag that the clean file lacks counts. */
export function verdictOn({ file, clean, detectable }, documents) {
  const [was, is] = [outcomeOf(clean, documents), outcomeOf(file, documents)];
  if (!is.finished) return { status: 'no status', fault: `${file} has no status.` };
  const flagged = is.open.some((kind) => !was.open.includes(kind));
  const lower = !flagged && is.status !== 'unreadable' && is.score < was.score - 1e-6;
  const fault = `${file} is ${is.status} with ${is.score} points instead of ${was.score}, and no flag says why.`;
  return { status: is.status, flagged, unseen: lower && !detectable, fault: lower && detectable ? fault : undefined };
}
