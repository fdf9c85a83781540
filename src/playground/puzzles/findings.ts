// What solving found: the verdict and warnings, which give nothing away, and the answers and tables, which do.
import { plural } from '../../language/plural.js';
import type { Analysis } from '../../puzzle/analyse.js';
import { capitalised, wordClues } from '../../puzzle/explain/prose.js';
import { type Child, element, section } from '../elements.js';

/** Null is a cell that is still open. */
type Rows = readonly (readonly (string | null)[])[];

/** In a line, each row starts with its position. Marks the cells that differ from those of `other`. */
function table({ categories, order }: Analysis, heading: string, rows: Rows, other: Rows = rows): HTMLElement {
  const names = [...(order === 'line' ? ['Position'] : []), ...categories.map(({ name }) => name)];
  const head = element('tr', {}, ...names.map((name) => element('th', { scope: 'col' }, name)));
  const body = rows.map((row, at) => {
    const cells = row.map((value, column) => {
      if (value === null) return element('td', { className: 'open' }, '?');
      return element('td', {}, value === other[at][column] ? value : element('mark', {}, value));
    });
    return element('tr', {}, ...cells);
  });
  const whole = element('table', {}, element('thead', {}, head), element('tbody', {}, ...body));
  const scroller = element('div', { className: 'solution', role: 'region', ariaLabel: heading, tabIndex: 0 }, whole);
  return section(heading, scroller);
}

function certainView(analysis: Analysis): Child {
  const { together } = analysis;
  const heading = 'Certain in every solution';
  if (together?.length === 0) return section(heading, element('p', {}, 'No pairing is certain.'));
  return together && table(analysis, heading, together);
}

function tables(analysis: Analysis): Child[] {
  const { solutions, order } = analysis;
  const [one, another] = solutions.map((rows) =>
    order === 'line' ? rows.map((row, at) => [`${at + 1}`, ...row]) : rows,
  );
  if (another === undefined) return [table(analysis, 'Solution', one)];
  return [
    certainView(analysis),
    table(analysis, 'One solution', one, another),
    table(analysis, 'Another, with the differences marked', another, one),
  ];
}

function answerView({ question, answer }: Analysis['answers'][number]): HTMLElement {
  const found = answer === null ? element('em', {}, 'No answer found.') : element('strong', {}, answer);
  return element('p', {}, `${question} `, found);
}

export function verdictView(verdict: string, { status, conflict = [], readings, warnings }: Analysis): HTMLElement {
  const fault = conflict.length === 1 ? 'can never hold' : 'contradict each other';
  return element(
    'div',
    { className: `verdict ${status}` },
    element('strong', {}, verdict),
    conflict.length > 0 && element('p', {}, `${capitalised(wordClues(conflict, readings))} ${fault}.`),
    warnings.length > 0 &&
      element('ul', { className: 'warnings' }, ...warnings.map((warning) => element('li', {}, warning))),
  );
}

/** For a puzzle that has a solution. The suggested clue is here because it tells a part of one. */
export function solutionView(analysis: Analysis): HTMLElement {
  const { answers, suggestion, status } = analysis;
  const isAnswered = answers.length > 0 && status !== 'unreadable';
  const effect = suggestion?.isEnough ? 'leave just one solution' : 'narrow the solutions down';
  return element(
    'div',
    {},
    isAnswered && section(plural(answers.length, 'Answer'), ...answers.map(answerView)),
    ...tables(analysis),
    suggestion && element('p', {}, `Adding this clue would ${effect}: ${suggestion.clue}`),
  );
}
