// What the Puzzles tab puts on paper, by its own button or the browser's: the page that the command's `--html` makes.
import type { Fact } from '../../puzzle/explain/index.js';
import type { GridPuzzle } from '../../puzzle/grid/model.js';
import { axesOf } from '../../puzzle/headings.js';
import { pageHtml } from '../../puzzle/page/page.js';
import { button, checkbox, element } from '../elements.js';
import type { Replies } from '../jobs.js';

type Solved = Replies['solve'];

/** A shadow root keeps the page's styles and the playground's apart. `pageHtml` escapes the puzzle's words. */
function sheet(page: Parameters<typeof pageHtml>[0]): HTMLElement {
  const host = element('div');
  host.attachShadow({ mode: 'open' }).innerHTML = pageHtml(page);
  return host;
}

function certainTicks(puzzle: GridPuzzle, together: readonly (string | null)[][]): Fact[] {
  const axes = axesOf(puzzle);
  return together.flatMap((group) => {
    const items = group.flatMap((text, at) =>
      text === null ? [] : { category: axes[at].category, value: axes[at].values.indexOf(text) },
    );
    return items.flatMap((a, at) => items.slice(at + 1).map((b) => ({ a, b, same: true })));
  });
}

function sheetsOf(
  { analysis, story, solutions, verdict }: Solved,
  puzzle: GridPuzzle,
  withSolution: boolean,
): HTMLElement[] {
  const { title, readings, answers: questions, together } = analysis;
  const blank = sheet({ title, story, puzzle, clues: readings, questions, solutions: [] });
  if (!withSolution || solutions.length === 0) return [blank];
  const ifSeveral = solutions.length > 1 && { verdict, together, facts: certainTicks(puzzle, together ?? []) };
  return [
    blank,
    sheet({ title: title ? `${title}: solution` : 'Solution', puzzle, clues: [], questions, solutions, ...ifSeveral }),
  ];
}

/** A puzzle that has not been read is printed as its `text`. */
export function mountPrinting(
  tab: HTMLElement,
  subject: () => Solved | undefined,
  text: () => string,
): { controls: HTMLElement; leaveOutSolution(): void } {
  const withSolution = checkbox('with the solution on a separate sheet');
  const sheets = element('div', { className: 'sheets' });

  function lay(): void {
    sheets.remove();
    if (tab.hidden) return;
    const solved = subject();
    sheets.replaceChildren(
      ...(solved?.puzzle ? sheetsOf(solved, solved.puzzle, withSolution.input.checked) : [element('pre', {}, text())]),
    );
    document.body.append(sheets);
  }

  addEventListener('beforeprint', lay);
  addEventListener('afterprint', () => sheets.remove());
  // Not every way of printing sends those events. This one also reports the screen while pages are being counted.
  matchMedia('print').addEventListener('change', ({ matches }) => matches && lay());
  return {
    controls: element(
      'div',
      { className: 'toolbar' },
      button('Print', () => print()),
      withSolution.view,
    ),
    leaveOutSolution() {
      withSolution.input.checked = false;
    },
  };
}
