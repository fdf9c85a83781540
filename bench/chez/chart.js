import { figure } from '../common/table.js';

const COLOURS = ['#0969da', '#1a7f37', '#bc4c00', '#8c959f'];
const [WIDTH, LEFT, RIGHT, TOP, BAR, GAP] = [820, 290, 760, 70, 13, 12];

const text = (x, y, words, more = '') => `<text x="${x}" y="${y}" ${more}>${words}</text>`;
const box = (x, y, width, colour) => `<rect x="${x}" y="${y}" width="${width}" height="${BAR - 2}" fill="${colour}"/>`;

/** Bars on a log scale, from the peer's line. A row is `{ title, ratios }`, with a ratio or a gap for each name. */
export function chart(names, rows) {
  const logs = rows.flatMap(({ ratios }) => ratios.filter(Boolean).map(Math.log));
  const [least, most] = [Math.min(0, ...logs), Math.max(1, ...logs)];
  const place = (ratio) => Math.round(LEFT + ((Math.log(ratio) - least) / (most - least)) * (RIGHT - LEFT));
  const parts = names.flatMap((name, at) => [box(16 + at * 130, 40, 12, COLOURS[at]), text(34 + at * 130, 50, name)]);
  let y = TOP;
  for (const { title, ratios } of rows) {
    parts.push(text(LEFT - 12, y + 10, title, 'text-anchor="end"'));
    for (const [at, ratio] of ratios.entries()) {
      if (!ratio) continue;
      const [from, to] = [place(Math.min(ratio, 1)), place(Math.max(ratio, 1))];
      parts.push(box(from, y, to - from, COLOURS[at]), text(to + 5, y + 10, `${figure(ratio)}×`, 'font-size="11"'));
      y += BAR;
    }
    y += GAP;
  }
  // It has its own background, so that it reads the same on a light page and a dark one.
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="#1f2328">
<title>Speed against faster-miniKanren</title>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
${text(16, 26, 'Times as fast as faster-miniKanren (log scale; left of the line is slower)', 'font-weight="bold"')}
${parts.join('\n')}
<path d="M${place(1)} ${TOP - 6}V${y - 6}" stroke="#1f2328"/>
</svg>
`;
}
