/** Styles `staircaseHtml`, in the `--paper`, `--ink`, `--rule` and `--accent` of its page. */
export const STAIRCASE_CSS = `
.staircase {
  --grid-thin: 1px solid var(--rule);
  --grid-thick: 2px solid color-mix(in srgb, var(--ink) 75%, var(--paper));
  container-type: inline-size;
  overflow-x: auto;
  print-color-adjust: exact;
}
.staircase table {
  font-size: clamp(11px, 99cqw / var(--em-width), 16px);
  line-height: 1.15;
  width: calc(var(--em-width) * 1em);
  table-layout: fixed;
  border-collapse: separate;
  border-spacing: 0;
}
.staircase .names { width: calc(var(--em-names) * 1em); }
.staircase .labels { width: calc(var(--em-labels) * 1em); }
.staircase th, .staircase td {
  box-sizing: border-box;
  height: calc(var(--em-cell) * 1em);
  padding: 0;
  border: 0;
  border-right: var(--grid-thin);
  border-bottom: var(--grid-thin);
  font-weight: 400;
  text-align: center;
  vertical-align: middle;
  overflow-wrap: normal;
}
.staircase th[scope$="group"] { background: color-mix(in srgb, var(--ink) 8%, var(--paper)); font-weight: 600; }
.staircase th[scope="colgroup"] { padding: 0.3em 0.2em; border-top: var(--grid-thick); }
.staircase th[scope="rowgroup"] { border-left: var(--grid-thick); }
.staircase th[scope="col"] { padding: 0.45em 0; vertical-align: bottom; }
.staircase :is(th[scope="row"], .corner) { position: sticky; z-index: 1; background: var(--paper); }
.staircase th[scope="row"] { left: 0; padding: 0 0.4em; text-align: right; }
.staircase .corner { left: calc(var(--em-names) * -1em); }
.staircase :is(th[scope="col"], table:not(.turned) th[scope="rowgroup"], .turned th[scope="colgroup"]) span {
  display: inline-block;
  height: max-content;
  vertical-align: bottom;
  writing-mode: vertical-rl;
  rotate: 180deg;
}
.staircase th[scope="col"] span { max-height: calc(var(--em-widest) * 1.5em); line-height: 0.9; text-align: left; }
.staircase th[scope="rowgroup"] span { max-height: calc((var(--em-block) - 0.3) * 1em); }
.staircase .turned th[scope="colgroup"] { padding: 0.45em 0; line-height: 1; vertical-align: bottom; }
.staircase .turned th[scope="colgroup"] span { max-height: calc(var(--em-names) * 1em); text-align: left; }
.staircase :is([data-edge], .corner, th[scope="colgroup"], th[scope="row"]) { border-right: var(--grid-thick); }
.staircase :is(.corner, th[scope="rowgroup"]), .staircase tr:last-child > * { border-bottom: var(--grid-thick); }
.staircase td span { display: block; font-size: 1.15em; line-height: 1; }
.staircase .yes { color: var(--accent); }
.staircase .no { color: color-mix(in srgb, var(--ink) 55%, var(--paper)); }
@media print {
  .staircase { overflow: visible; break-inside: avoid; }
  /* Small enough to share a sheet with the clues, as long as a cell can still be written in. */
  .staircase table { font-size: min(99cqw / var(--em-width), clamp(7pt, 120mm / var(--em-width), 10pt)); }
  .staircase :is(th[scope="row"], .corner) { position: static; }
}
`;
