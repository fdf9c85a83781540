// A puzzle as one page to read or print. It runs no script and loads nothing.
import { plural } from '../../language/plural.js';
import type { Fact } from '../explain/index.js';
import { type GridPuzzle, risingValues, type Solution } from '../grid/model.js';
import { type Axis, axesOf, factsOf, valueOn } from './axes.js';
import { escapeHtml, scrollBox } from './html.js';
import { PAGE_CSS } from './page-style.js';
import { staircaseHtml } from './staircase.js';
import { STAIRCASE_CSS } from './staircase-style.js';

interface Page {
  readonly title?: string;
  /** A blank line starts a new paragraph. */
  readonly story?: string;
  readonly puzzle: GridPuzzle;
  /** As written, without their numbers. */
  readonly clues: readonly string[];
  readonly questions?: readonly { readonly question: string; readonly answer?: string | null }[];
  /** None for a blank page, which also leaves out the answers to the questions. */
  readonly solutions: readonly Solution[];
  /** What to mark in the grid, if not the first solution. */
  readonly facts?: readonly Fact[];
  /** The clues to highlight, counted from 1. */
  readonly conflict?: readonly number[];
  readonly verdict?: string;
}

function section(heading: string, content: string): string {
  return content === '' ? '' : `<section>\n<h2>${heading}</h2>\n${content}\n</section>`;
}

function list(tag: 'ol' | 'ul', className: string, items: readonly string[]): string {
  return items.length === 0 ? '' : `<${tag} class="${className}">\n${items.join('\n')}\n</${tag}>`;
}

function paragraphs({ story = '' }: Page): string[] {
  const texts = story.replace(/\r\n?/g, '\n').split(/\n\s*\n/);
  return texts.filter((text) => text.trim() !== '').map((text) => `<p>${escapeHtml(text.trim())}</p>`);
}

function cluesHtml({ clues, conflict = [] }: Page): string {
  const items = clues.map((clue, at) =>
    conflict.includes(at + 1)
      ? `<li class="conflict">${escapeHtml(clue)} <strong>(in conflict)</strong></li>`
      : `<li>${escapeHtml(clue)}</li>`,
  );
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

/** A line for each row, and a column for each category. Without a solution only the first column is filled in. */
function answerSection(puzzle: GridPuzzle, heading: string, solution?: Solution): string {
  const { order, categories } = puzzle;
  const others = axesOf(puzzle);
  // The rows are listed by this axis, so its column gives nothing away on a blank page.
  const [leading] = others.splice(typeof order === 'number' ? order : 0, 1);
  const listed = typeof order === 'number' ? risingValues(categories[order]) : [...leading.values.keys()];
  const head = [leading, ...others].map(({ name }) => `<th scope="col">${escapeHtml(name)}</th>`);
  const rows = listed.map((value, row) => {
    const textOn = (axis: Axis): string => (solution ? axis.values[valueOn(axis, solution, row)] : '');
    const cells = others.map((axis) => `<td>${escapeHtml(textOn(axis))}</td>`);
    return `<tr><th scope="row">${escapeHtml(leading.values[value])}</th>${cells.join('')}</tr>`;
  });
  const table = ['<table>', `<thead><tr>${head.join('')}</tr></thead>`, '<tbody>', ...rows, '</tbody>', '</table>'];
  return section(heading, scrollBox('answers', heading, table.join('\n')));
}

function answerSections({ puzzle, solutions }: Page): string[] {
  if (solutions.length === 0) return [answerSection(puzzle, 'Answer')];
  if (solutions.length === 1) return [answerSection(puzzle, 'Solution', solutions[0])];
  return solutions.map((solution, at) =>
    answerSection(puzzle, at === 0 ? 'One solution' : 'Another solution', solution),
  );
}

export function pageHtml(page: Page): string {
  const { puzzle, solutions, facts = solutions.length === 0 ? [] : factsOf(puzzle, solutions[0]) } = page;
  const title = escapeHtml(page.title || 'Logic puzzle');
  const parts = [
    `<h1>${title}</h1>`,
    ...paragraphs(page),
    page.verdict ? `<p class="verdict">${escapeHtml(page.verdict)}</p>` : '',
    section('Clues', cluesHtml(page)),
    section(plural(page.questions?.length ?? 0, 'Question'), questionsHtml(page)),
    section('Grid', staircaseHtml(puzzle, facts)),
    ...answerSections(page),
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
