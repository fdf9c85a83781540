/** Three significant digits, which is more than a timing holds. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** A Markdown table with labels in the first column and figures in the others. */
export function table(headings, rows) {
  const alignments = headings.map((_, column) => (column === 0 ? '---' : '---:'));
  return [headings, alignments, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
