// What solving found: the verdict, warnings, answers and tables.
import { plural } from '../../language/plural.js';
import type { Analysis } from '../../puzzle/analyse.js';
import { type Child, element, section } from '../elements.js';

/** Null is a cell that is still open. */
type Rows = readonly (readonly (string | null)[])[];

/** Marks the cells that differ from those of `other`. */
function table({ categories, order }: Analysis, heading: string, rows: Rows, other: Rows = rows): HTMLElement {
  const inLine = order === 'line';
  const names = [...(inLine ? ['Position'] : []), ...categories.map(({ name }) => name)];
  const head = element('tr', {}, ...names.map((name) => element('th', { scope: 'col' }, name)));
  const body = rows.map((row, at) => {
    const cells = row.map((value, column) => {
      if (value === null) return element('td', { className: 'open' }, '?');
      return element('td', {}, value === other[at][column] ? value : element('mark', {}, value));
    });
    return element('tr', {}, inLine && element('th', { scope: 'row' }, String(at + 1)), ...cells);
  });
  const whole = element('table', {}, element('thead', {}, head), element('tbody', {}, ...body));
  const scroller = element('div', { className: 'solution', role: 'region', ariaLabel: heading, tabIndex: 0 }, whole);
  return section(heading, scroller);
}

function tables(analysis: Analysis): Child[] {
  const { solutions, certain } = analysis;
  const [one, another] = solutions;
  if (solutions.length < 2) return solutions.map((rows) => table(analysis, 'Solution', rows));
  return [
    table(analysis, 'One solution', one, another),
    table(analysis, 'Another, with the differences marked', another, one),
    certain && table(analysis, 'Certain in every solution', certain),
  ];
}

function advice({ conflict, suggestion }: Analysis): string | undefined {
  if (suggestion)
    return `Adding this clue would ${suggestion.isEnough ? 'leave just one' : 'narrow them down'}: ${suggestion.clue}`;
  if (!conflict?.length) return undefined;
  if (conflict.length === 1) return `Clue ${conflict[0]} can never hold.`;
  return `Clues ${conflict.slice(0, -1).join(', ')} and ${conflict.at(-1)} contradict each other.`;
}

function answerView({ question, answer }: Analysis['answers'][number]): HTMLElement {
  const found = answer === null ? element('em', {}, 'No answer found.') : element('strong', {}, answer);
  return element('p', {}, `${question} `, found);
}

export function findingsView(verdict: string, analysis: Analysis): HTMLElement {
  const detail = advice(analysis);
  const warnings = analysis.warnings.map((warning) => element('li', {}, warning));
  const answers = analysis.solutions.length === 0 ? [] : analysis.answers.map(answerView);
  const banner = element(
    'div',
    { className: `verdict ${analysis.status}` },
    element('strong', {}, verdict),
    detail && element('p', {}, detail),
    warnings.length > 0 && element('ul', { className: 'warnings' }, ...warnings),
  );
  const answered = answers.length > 0 && section(plural(answers.length, 'Answer'), ...answers);
  return element('div', {}, banner, answered, ...tables(analysis));
}
