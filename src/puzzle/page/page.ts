// A puzzle as one page to read or print. It runs no script and loads nothing.
import { plural } from '../../language/plural.js';
import type { Fact } from '../explain/index.js';
import type { PrintedClue } from '../explain/prose.js';
import { type GridPuzzle, risingValues, type Solution } from '../grid/model.js';
import { axesOf, factsOf, itemRows, leadingAxis } from '../headings.js';
import { escapeHtml, scrollBox } from './html.js';
import { PAGE_CSS } from './page-style.js';
import { staircaseHtml } from './staircase.js';
import { STAIRCASE_CSS } from './staircase-style.js';

/** A line of a table: for each axis a value, or null where it is open. */
type Line = readonly (string | null)[];

interface Page {
  readonly title?: string;
  readonly story?: string;
  readonly puzzle: GridPuzzle;
  readonly clues: readonly PrintedClue[];
  readonly questions?: readonly { readonly question: string; readonly answer?: string | null }[];
  /** None for a blank page, which also leaves out the answers to the questions. */
  readonly solutions: readonly Solution[];
  /** What to mark in the grid, if not the first solution. */
  readonly facts?: readonly Fact[];
  /** The clues to highlight, counted from 1. */
  readonly conflict?: readonly number[];
  readonly together?: readonly Line[];
  readonly verdict?: string;
}

function section(heading: string, content: string): string {
  return content === '' ? '' : `<section>\n<h2>${heading}</h2>\n${content}\n</section>`;
}

function list(tag: 'ol' | 'ul', className: string, items: readonly string[]): string {
  return items.length === 0 ? '' : `<${tag} class="${className}">\n${items.join('\n')}\n</${tag}>`;
}

function cluesHtml({ clues, conflict = [] }: Page): string {
  const items = clues.map(({ label, text }, at) => {
    const clue = `<b>${escapeHtml(label)}.</b> ${escapeHtml(text)}`;
    return conflict.includes(at + 1)
      ? `<li class="conflict">${clue} <strong>(in conflict)</strong></li>`
      : `<li>${clue}</li>`;
  });
  return list('ol', 'clues', items);
}

function questionsHtml({ questions = [], solutions }: Page): string {
  const items = questions.map(({ question, answer }) => {
    const reply =
      answer && solutions.length > 0 ? `<strong>${escapeHtml(answer)}</strong>` : '<span class="blank"></span>';
    return `<li>${escapeHtml(question)} ${reply}</li>`;
  });
  return list('ul', 'questions', items);
}

/** The axis by which the rows are listed comes first. */
function tableSection(puzzle: GridPuzzle, heading: string, lines: readonly Line[]): string {
  const leading = leadingAxis(puzzle);
  const cell = (text: string | null, scope?: string): string =>
    scope ? `<th scope="${scope}">${escapeHtml(text ?? '?')}</th>` : `<td>${escapeHtml(text ?? '?')}</td>`;
  const row = (line: Line, scope?: 'col'): string => {
    const others = line.toSpliced(leading, 1).map((text) => cell(text, scope));
    return `<tr>${cell(line[leading], scope ?? 'row')}${others.join('')}</tr>`;
  };
  const names = axesOf(puzzle).map(({ name }) => name);
  const table = `<table>\n<thead>${row(names, 'col')}</thead>\n${lines.map((line) => row(line)).join('\n')}\n</table>`;
  return section(heading, lines.length === 0 ? '<p>No pairing.</p>' : scrollBox('answers', heading, table));
}

function tableSections({ puzzle, solutions, together }: Page): string[] {
  const { order, categories } = puzzle;
  const axes = axesOf(puzzle);
  if (solutions.length === 0) {
    // The rows are listed by the leading axis, so its column gives nothing away.
    const listed = typeof order === 'number' ? risingValues(categories[order]) : [...axes[0].values.keys()];
    const lines = listed.map((value) =>
      axes.map(({ values }, at) => (at === leadingAxis(puzzle) ? values[value] : '')),
    );
    return [tableSection(puzzle, 'Answer', lines)];
  }
  const headings = solutions.length === 1 ? ['Solution'] : ['One solution', 'Another solution'];
  const tables = solutions.map((solution, at) => {
    const lines = itemRows(puzzle, solution).map((row) => row.map(({ value }, axis) => axes[axis].values[value]));
    return tableSection(puzzle, headings[at], lines);
  });
  return together ? [tableSection(puzzle, 'Certain in every solution', together), ...tables] : tables;
}

export function pageHtml(page: Page): string {
  const { puzzle, solutions, facts = solutions.length === 0 ? [] : factsOf(puzzle, solutions[0]) } = page;
  const title = escapeHtml(page.title || 'Logic puzzle');
  const parts = [
    `<h1>${title}</h1>`,
    page.story ? `<p>${escapeHtml(page.story)}</p>` : '',
    page.verdict ? `<p class="verdict">${escapeHtml(page.verdict)}</p>` : '',
    section('Clues', cluesHtml(page)),
    section(plural(page.questions?.length ?? 0, 'Question'), questionsHtml(page)),
    section('Grid', staircaseHtml(puzzle, facts)),
    ...tableSections(page),
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${PAGE_CSS}${STAIRCASE_CSS}</style>
</head>
<body>
<main>
${parts.filter((part) => part !== '').join('\n')}
</main>
</body>
</html>
`;
}
