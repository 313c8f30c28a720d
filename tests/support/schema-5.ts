import { join } from 'node:path';
import Database from 'better-sqlite3';
import fs from 'fs-extra';
import { sha256 } from '../../domain/hash.js';
import { PACKAGE_ROOT } from '../../domain/package.js';
import { MIGRATIONS } from '../../memory/migrations.js';
import { folderWith } from './command.js';

export const fixture = (name) => fs.readFileSync(join(PACKAGE_ROOT, 'tests', 'fixtures', 'schema-5', name), 'utf8');
export const RUBRIC = 'screening/jobs/payroll-specialist/rubric.yaml';

/** A workspace as the release before the posting classifier left it, with decisions by Rita. */
export function homeOfSchema5(edit = (rubric) => rubric) {
  const [posting, resume] = [fixture('job.txt'), fixture('ada.txt')];
  const home = folderWith({
    ...{ 'in/job.md': posting, [`screening/originals/${sha256(posting)}`]: posting },
    ...{ 'in/ada.txt': resume, [`screening/originals/${sha256(resume)}`]: resume },
    [RUBRIC]: edit(fixture('rubric.yaml')),
  });
  new Database(join(home, 'screening', 'memory.db'))
    .exec(
      `${MIGRATIONS.slice(0, 5).join(';')}; PRAGMA user_version = 5; ${fixture('rows.sql').replaceAll('HOME', home)}`,
    )
    .close();
  return home;
}
