import { resolve } from 'node:path';
import { describePart, type Rubric } from '../domain/rubric.js';
import type { Workspace } from '../memory/workspace.js';
import { flagsByCause } from '../report/causes.js';
import type { Report } from '../report/shape.js';
import { modelLines } from '../report/spending.js';
import { counted } from '../report/wording.js';
import { countLines } from './count-lines.js';
import { isStructured, log } from './log.js';
import { say } from './terminal.js';

export function rubricLines({ title, criteria, tiers, leftOut }: Rubric): string[] {
  return [
    `${title}: ${counted(criteria.length, 'criterion', 'criteria')}; tier A from ${tiers.A}, B from ${tiers.B}`,
    ...criteria.flatMap(({ text, required, weight, parts, synonyms }) => [
      `  ${required ? 'required ' : 'preferred'} x${weight}  ${text}`,
      `                  -> ${parts.map(describePart).join('; and ')}${synonyms.length ? `; also ${synonyms.join(' / ')}` : ''}`,
    ]),
    ...leftOut.flatMap(({ text, cause, reason }) => [
      `  ${cause === 'protected' ? 'WARNING     ' : 'not scored  '}  ${text}`,
      `                  -> ${reason}`,
    ]),
  ];
}

const MOST_CANDIDATES = 10;
const MOST_FILES_TO_A_CAUSE = 5;

function summaryLines(report: Report, litter: number): string[] {
  const top = report.documents
    .filter(({ rank }) => rank)
    .slice(0, MOST_CANDIDATES)
    .map(
      ({ rank, score, tier, name, file }) =>
        `${String(rank).padStart(5)}. ${score?.toFixed(1).padStart(5)} ${tier}  ${name ? `${name} (${file})` : file}`,
    );
  const flags = flagsByCause(report).flatMap(([title, cases]) => {
    const [advice, ...otherAdvice] = new Set(cases.map(({ flag }) => flag.advice));
    return [
      `  ${title}.${otherAdvice.length ? '' : ` ${advice}`}`,
      ...cases
        .slice(0, MOST_FILES_TO_A_CAUSE)
        .map(({ document, flag }) => `    ${document.file}: ${otherAdvice.length ? flag.reason : flag.finding}`),
      ...(cases.length > MOST_FILES_TO_A_CAUSE
        ? [`    and ${cases.length - MOST_FILES_TO_A_CAUSE} more in the report`]
        : []),
    ];
  });
  const moved = report.documents.filter(({ previously }) => previously).length;
  const notes = [
    ...(moved
      ? [`${counted(moved, 'resume')} changed tier with the last change of the rubric; the report says why.`]
      : []),
    ...report.warnings,
  ];
  const inTier = (wanted: string) => report.documents.filter(({ tier }) => tier === wanted).length;
  const block = (heading: string, lines: string[]) => (lines.length ? ['', heading, ...lines] : []);
  return [
    ...countLines({ title: report.job.title, byStatus: report.counts, inTier, litter }),
    ...block('Top candidates', top),
    ...block(`Needs a person: ${counted(report.counts.openFlags, 'open flag')}`, flags),
    ...block(
      'The model',
      modelLines(report).map((line) => `  ${line}`),
    ),
    ...block(
      'Note',
      notes.map((note) => `  ${note}`),
    ),
  ];
}

/** The end of a run. Without `litter` it was cut short, and only says where the report is. */
export function showOutcome(workspace: Workspace, report: Report, litter: number | undefined): void {
  const { job, counts, spending } = report;
  log('info', 'report', { job: job.name, ...counts, cost: spending.cost, report: workspace.report(job.name) });
  if (isStructured()) return;
  if (litter !== undefined) say('', ...summaryLines(report, litter), '');
  say(`Report: ${workspace.report(job.name)}`, `Rubric: ${workspace.rubric(job.name)}`);
  const elsewhere = workspace.root === resolve('screening') ? '' : ` --workspace "${workspace.root}"`;
  if (litter !== undefined && counts.files)
    say(`To ${counts.openFlags ? 'clear the flags and ' : ''}make a shortlist: secondlook review${elsewhere}`);
}
