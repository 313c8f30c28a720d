// npm run eval -- [FOLDER] [--verbose] [--as-of YYYY-MM-DD]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import fs from 'fs-extra';
import { fail } from './command.mjs';
import { evaluateFields } from './fields.mjs';
import { evaluateScreening } from './screening.mjs';

const options = { verbose: { type: 'boolean' }, 'as-of': { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const root = positionals[0] ?? join(import.meta.dirname, '../samples/labelled');
if (!fs.statSync(root, { throwIfNoEntry: false })?.isDirectory()) fail(`There is no folder at ${root}.`);

const measured = evaluateFields(root, values.verbose) + evaluateScreening(root, values['as-of'], values.verbose);
if (!measured) fail(`${root} holds no labels. docs/accuracy.md describes their format.`);
