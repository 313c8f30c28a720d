import type { Verdict } from '../../domain/rubric.js';
import { type Report, type ReportedDocument, STATUS_WORDS, VERDICT_WORDS } from '../shape.js';
import { fileLink } from './flags.js';
import { html, type Markup } from './markup.js';

const MARKS: Record<Verdict, string> = { met: '●', partial: '◐', 'not-shown': '○' };

function candidate(document: ReportedDocument, { job }: Report, byId: ReadonlyMap<string, ReportedDocument>): Markup {
  const { id, rank, name, file, email, phone, score, tier, percentile, criteria, flags, batch } = document;
  const rows = criteria.map(({ verdict, quotes, places, note, points, outOf }, index) => {
    const { text, required } = job.criteria[index] ?? {};
    return html`<tr><td>${text}${!required && html` <span class="soft">preferred</span>`}</td>
      <td class="verdict ${verdict}">${MARKS[verdict]} ${VERDICT_WORDS[verdict]}<br><span class="soft">${points} of ${outOf}</span></td>
      <td>${quotes.map((quote, at) => html`<blockquote>${quote} <span class="soft">p.&nbsp;${places[at]?.page}</span></blockquote>`)}<span class="soft">${note}</span></td></tr>`;
  });
  const others = document.samePerson.flatMap((other) => byId.get(other) ?? []);
  const facts = [email, phone, `batch ${batch}`, percentile !== null && `above ${percentile}% of candidates so far`]
    .filter(Boolean)
    .join(' · ');
  return html`<details class="candidate" id="${id}"><summary><span class="number soft">${rank}</span>
    <span><b>${name ?? file}</b> ${name && html`<span class="soft">${file}</span>`}${others.length > 0 && html` <span class="soft">and ${others.length} more</span>`}${flags.map(({ open, title }) => open && html`<span class="tag">${title}</span>`)}</span>
    <span class="marks" aria-hidden="true">${criteria.map(({ verdict }) => html`<span class="${verdict}">${MARKS[verdict]}</span>`)}</span>
    <b class="number">${score?.toFixed(1)}</b><span><span class="tier ${tier}">${tier}</span></span></summary>
    <div><p>${fileLink(document)} · ${facts}</p>
    ${others.map((other) => html`<p>Also sent: ${fileLink(other)} <span class="soft">${other.score === null ? STATUS_WORDS[other.status] : `scores ${other.score}`}</span></p>`)}
    ${flags.map(({ open, title, reason }) => html`<p class="${open ? 'warning' : 'soft'}">${title}: ${reason}</p>`)}
    <table>${rows}</table></div></details>`;
}

export function ranking(report: Report): Markup {
  const byId = new Map(report.documents.map((document) => [document.id, document]));
  return html`<p class="soft">Open a row for its quotes. One mark for each criterion: ${MARKS.met} met, ${MARKS.partial} partial, ${MARKS['not-shown']} not shown.
    "Not shown" means that the resume is silent, not that the candidate lacks it.</p>
    <input type="search" aria-label="Search the ranking" placeholder="Search names, files and quotes" hidden>
    ${report.documents.filter(({ rank }) => rank).map((document) => candidate(document, report, byId))}`;
}
