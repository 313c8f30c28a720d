import { join } from 'node:path';
import fs from 'fs-extra';
import { foldersIn, mean, readLabels, secondlook } from './command.mjs';

const SUFFIX = '.truth.json';
const letters = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function agrees(field, label, entry) {
  if (label === 'present') return Boolean(entry.startDate) && !entry.endDate;
  const value = entry[field];
  if (!value) return false;
  if (field.endsWith('Date')) return value.startsWith(label);
  if (field === 'email') return value.toLowerCase() === label.toLowerCase();
  if (field === 'phone') return letters(value).endsWith(letters(label).slice(-7));
  const [a, b] = [letters(label), letters(value)];
  return (a.includes(b) || b.includes(a)) && Math.min(a.length, b.length) >= 0.6 * Math.max(a.length, b.length);
}

/** Each labelled field is right, or a miss that may also be a wrong value. */
function verdictsOn(labels, entry, where) {
  return Object.entries(labels).flatMap(([field, label]) => {
    if (label !== null && agrees(field, label, entry)) return { right: 1, errors: 0 };
    const errors = Number(label !== null) + Number(Boolean(entry[field]));
    return errors
      ? { right: 0, errors, note: `${where}.${field}: ${entry[field] ?? 'nothing'}, labelled ${label}` }
      : [];
  });
}

/** Entries are paired by how well they agree, so their order does not matter. */
function verdictsOnList(labelled, entries, where, usual) {
  const [open, unused] = [[...labelled], [...entries]];
  const verdicts = [];
  const rightIn = (list) => list.filter(({ right }) => right).length;
  while (open.length && unused.length) {
    const pairs = open.flatMap((labels) =>
      unused.map((entry) => ({ labels, entry, own: verdictsOn(labels, entry, where) })),
    );
    const { labels, entry, own } = pairs.reduce((best, pair) => (rightIn(pair.own) > rightIn(best.own) ? pair : best));
    verdicts.push(...own);
    open.splice(open.indexOf(labels), 1);
    unused.splice(unused.indexOf(entry), 1);
  }
  const absent = Object.fromEntries(
    (labelled.length ? labelled.flatMap(Object.keys) : usual).map((field) => [field, null]),
  );
  return [
    ...verdicts,
    ...open.flatMap((labels) => verdictsOn(labels, {}, where)),
    ...unused.flatMap((entry) => verdictsOn(absent, entry, where)),
  ];
}

export function fieldF1(truth, resume) {
  const lists = { work: ['name', 'position', 'startDate', 'endDate'], education: ['institution', 'studyType'] };
  const verdicts = [
    ...verdictsOn(truth.basics ?? {}, resume?.basics ?? {}, 'basics'),
    ...Object.entries(lists).flatMap(([list, usual]) =>
      truth[list] ? verdictsOnList(truth[list], resume?.[list] ?? [], list, usual) : [],
    ),
  ];
  const [right, errors] = ['right', 'errors'].map((count) =>
    verdicts.reduce((sum, verdict) => sum + verdict[count], 0),
  );
  return { f1: errors ? right / (right + errors / 2) : 1, notes: verdicts.flatMap(({ note }) => note ?? []) };
}

/** Prints the field F1 of each set in `root/fields`, or of `root` itself. Returns the number of files. */
export function evaluateFields(root, verbose) {
  const sets = [['.', root], ...foldersIn(join(root, 'fields')).map((set) => [set, join(root, 'fields', set)])];
  const all = sets.flatMap(([set, folder]) => {
    const files = fs
      .readdirSync(folder)
      .flatMap((name) => (name.endsWith(SUFFIX) ? join(folder, name.slice(0, -SUFFIX.length)) : []));
    if (!files.length) return [];
    const scores = secondlook('parse', ...files)
      .trim()
      .split('\n')
      .map((line) => {
        const { file, resume } = JSON.parse(line);
        const { f1, notes } = fieldF1(readLabels(file + SUFFIX), resume);
        if (verbose && notes.length) console.log([file, ...notes].join('\n  '));
        return f1;
      });
    console.log(`fields ${set}: F1 ${mean(scores).toFixed(3)}, ${scores.length} files`);
    return scores;
  });
  if (all.length) console.log(`Field F1 ${mean(all).toFixed(3)} over ${all.length} files`);
  return all.length;
}
