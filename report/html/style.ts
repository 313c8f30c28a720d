export const STYLE: string = `
:root { color-scheme: light dark; --ink: #1c2430; --soft: #566173; --line: #dde2ea; --paper: #fff; --tint: #f4f6f9;
  --link: #1d56b8; --A: #17714a; --B: #8a5a00; --C: #667085; --warn: #fff6e0; }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e6eaf0; --soft: #a3adbd; --line: #323a47;
  --paper: #14181f; --tint: #1c222c; --link: #8db4ff; --A: #58c896; --B: #e3b14f; --C: #98a2b3; --warn: #332a12; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 2rem 1.25rem; max-width: 66rem; background: var(--paper); color: var(--ink);
  font: 15px/1.5 system-ui, "Segoe UI", "PingFang SC", "Microsoft YaHei", sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.7rem; line-height: 1.2; }
h2 { margin: 2.4rem 0 .6rem; font-size: 1.2rem; }
h3 { margin: 1.1rem 0 .3rem; font-size: 1rem; }
p { margin: .3rem 0; }
a { color: var(--link); }
.soft, footer { color: var(--soft); font-size: .9em; font-weight: 400; }
footer { margin-top: 3rem; }
.counts { display: flex; flex-wrap: wrap; gap: .5rem; margin: 1rem 0; padding: 0; list-style: none; }
.counts li { padding: .45rem .9rem; border-radius: 6px; background: var(--tint); }
.counts b { margin-right: .3rem; font-size: 1.2rem; }
.warning { margin: .4rem 0; padding: .5rem .8rem; border-radius: 6px; background: var(--warn); }
.cases { margin: 0; padding: 0; list-style: none; }
.cases li { padding: .45rem 0; border-top: 1px solid var(--line); }
blockquote { margin: .25rem 0; padding-left: .7rem; border-left: 3px solid var(--line); }
.A, .met { color: var(--A); } .B, .partial { color: var(--B); } .C, .not-shown { color: var(--C); }
.tier { padding: 0 .45rem; border: 1.5px solid; border-radius: 4px; font-weight: 700; }
.provisional .tier { border-style: dashed; white-space: nowrap; } .provisional .tier::after { content: "?"; }
.unsure { opacity: .55; }
.plain { margin: 0; padding-left: 1.2rem; }
.tag { margin-left: .4rem; padding: 0 .4rem; border-radius: 4px; background: var(--warn); font-size: .85em; }
.tag.decided { background: none; box-shadow: inset 0 0 0 1px; color: var(--link); }
q { white-space: pre-line; }
.many { font-size: .9em; }
.on-paper { display: none; }
summary { cursor: pointer; }
.candidate { border-top: 1px solid var(--line); }
.candidate > summary { display: grid; grid-template-columns: 2.6rem 1fr auto 3.2rem 2.3rem; gap: .6rem;
  align-items: baseline; padding: .5rem .3rem; }
.candidate > summary:hover, .candidate[open] > summary { background: var(--tint); }
.candidate > div { padding: .4rem .3rem 1rem 3.5rem; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.marks { letter-spacing: .12em; max-width: 14rem; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .7rem .4rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--soft); font-size: .9em; font-weight: 600; overflow-wrap: normal; }
td:first-child { width: 30%; }
th:first-child { width: 70%; }
.verdict { white-space: nowrap; }
svg { width: 100%; max-width: 44rem; } svg text { fill: var(--soft); font-size: 11px; }
input, button { width: 100%; max-width: 24rem; margin: .3rem 0 .7rem; padding: .4rem .6rem; font: inherit; }
[hidden] { display: none; }
@media screen and (max-width: 40rem) { .candidate > summary { grid-template-columns: 2rem 1fr 3rem 2.3rem; } .marks { display: none; }
  .candidate > div { padding-left: .3rem; } .candidate tr { display: block; border-top: 1px solid var(--line); }
  .candidate td { display: inline-block; border: 0; } .candidate td:first-child { width: 100%; } }
@page { margin: 14mm 14mm 16mm;
  @bottom-right { content: counter(page) " / " counter(pages); color: #566173; font: 8pt system-ui, sans-serif; } }
@media print {
  body { max-width: none; padding: 0; font-size: 9pt; line-height: 1.35; print-color-adjust: exact; }
  h1 { font-size: 17pt; } h2 { margin: 14pt 0 4pt; font-size: 12pt; } h3 { margin-top: 8pt; font-size: 10pt; }
  .counts b { font-size: 11pt; }
  a { color: inherit; text-decoration: none; }
  p { margin: 2pt 0; }
  input, button, .on-screen { display: none; }
  .on-paper { display: inline; }
  .printed::details-content { content-visibility: visible; }
  .printed:not(.candidate) > summary { list-style: none; color: var(--soft); }
  .candidate[hidden] { display: block; }
  .candidate > summary { grid-template-columns: 2rem 1fr auto 2.4rem 2rem; padding: 1.5pt 2pt; }
  .candidate.printed > summary { background: var(--tint); }
  .candidate > div { padding: 2pt 0 6pt 2.7rem; }
  .cases li { padding: 3pt 0; }
  th, td { padding-block: 2pt; }
  blockquote { margin: 1pt 0; }
  .evidence, .closed .cases { font-size: 8pt; }
  .evidence td:first-child { width: 24%; } .evidence .verdict { width: 14%; }
  .closed .cases p { display: inline; } .closed .cases p::before { content: "· "; }
  .tag { display: inline-block; }
  .warning { padding: 3pt 6pt; }
  footer { margin-top: 10pt; break-before: avoid; }
  .tier { border-width: 1px; }
  summary, tr, svg, footer, .warning, .profile, .cases li:not(:has(.many)) { break-inside: avoid; }
  h2, h3, h3 + p, tr:has(th), .printed > summary, .candidate > div > p { break-after: avoid; }
}
`;
