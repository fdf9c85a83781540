/** `:host` is for a page that is printed from inside another. */
export const PAGE_CSS = `
:root, :host {
  color-scheme: light dark;
  --paper: #fff;
  --ink: #1d2229;
  --quiet: #5a6470;
  --rule: #c6ccd4;
  --band: #edf1f6;
  --accent: #1b5aa6;
  --fault: #a8261c;
  --fault-band: #fdeae7;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #15181d;
    --ink: #e3e7ec;
    --quiet: #9da7b3;
    --rule: #3d4550;
    --band: #232932;
    --accent: #82b8ff;
    --fault: #ff9d92;
    --fault-band: #3d1f1d;
  }
}
body, :host { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 60rem; margin: 0 auto; padding: 2rem 1rem 3rem; overflow-wrap: break-word; }
h1 { margin: 0 0 0.5em; font: 700 2.1em/1.15 Georgia, serif; }
h2 {
  margin: 1.9em 0 0.7em;
  color: var(--quiet);
  font-size: 0.85em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
  break-after: avoid;
}
p { margin: 0.6em 0; }
ol, ul { margin: 0; padding: 0; list-style: none; }
li { padding: 0.12em 0.35em; break-inside: avoid; }
.verdict { padding: 0.5em 0.9em; border-left: 4px solid var(--accent); background: var(--band); white-space: pre-line; }
.clues { columns: 24em; column-gap: 2em; }
.clues li { padding-left: 2.3em; }
.clues b { display: inline-block; min-width: 2em; margin-left: -2.3em; color: var(--quiet); text-align: right; }
.clues .conflict { border-radius: 4px; background: var(--fault-band); }
.conflict :is(b, strong) { color: var(--fault); }
.conflict strong { font-size: 0.85em; white-space: nowrap; }
.questions li { padding-left: 0; }
.questions strong { color: var(--accent); }
.blank { display: inline-block; width: 11em; border-bottom: 1px solid var(--quiet); }
.answers { overflow-x: auto; }
.answers table { width: 100%; border-collapse: collapse; font-size: 0.9em; }
.answers :is(th, td) { min-width: 3em; padding: 0.35em 0.6em; border: 1px solid var(--rule); text-align: left; }
.answers thead th { background: var(--band); line-height: 1.2; }
.answers th { font-weight: 600; }
@page { margin: 12mm; }
@media print {
  :root, :host { color-scheme: light; print-color-adjust: exact; }
  body, :host { font-size: 9pt; line-height: 1.3; }
  main { max-width: none; padding: 0 1px; }
  h1 { margin-bottom: 0.3em; font-size: 1.8em; }
  h2 { margin: 1em 0 0.4em; }
  .answers { overflow: visible; break-inside: avoid; }
  .answers :is(th, td) { width: 1%; min-width: 0; padding: 0.25em 0.5em; }
}
`;
