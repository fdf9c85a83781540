// The clues as they were read, and the explanation that cites them: a step at a time, with the grid after that step.

import type { Analysis } from '../../puzzle/analyse.js';
import type { Step } from '../../puzzle/explain/index.js';
import type { GridPuzzle } from '../../puzzle/grid/model.js';
import { staircaseHtml } from '../../puzzle/page/staircase.js';
import { button, element, section } from '../elements.js';

interface ClueList {
  readonly view: HTMLElement;
  /** Clues count from 1. */
  highlight(clues: readonly number[]): void;
}

export function clueList({ readings, conflict = [] }: Analysis): ClueList {
  const items = readings.map(({ clue, text, reading }) =>
    element(
      'li',
      { className: conflict.includes(clue) ? 'conflict' : reading === null ? 'unread' : '' },
      text,
      conflict.includes(clue) && element('strong', {}, ' (in conflict)'),
      element('small', {}, reading ?? 'Not understood.'),
    ),
  );
  const list = element('ol', { className: 'clues' }, ...items);
  const view = section('Clues, and how each was read', list);
  view.hidden = items.length === 0;
  return {
    view,
    highlight(clues) {
      for (const [at, item] of items.entries()) item.classList.toggle('used', clues.includes(at + 1));
      // Only the list scrolls: the page must stay still under the pointer.
      const first = items[Math.min(...clues) - 1];
      if (first) list.scrollTop = first.offsetTop - list.clientHeight / 3;
    },
  };
}

const INVITATION = 'The grid starts empty. Step forward to fill it in: ● is a match, and × rules one out.';

/** A grid that is wider than its box stays scrolled as it was, unless that would hide the step's news. */
function revealNewCell(box: Element, scrolled: number): void {
  box.scrollLeft = scrolled;
  const cell = (box.querySelector('.fresh.yes') ?? box.querySelector('.fresh'))?.getBoundingClientRect();
  const labels = box.querySelector('th[scope="row"]')?.getBoundingClientRect();
  if (!cell || !labels) return;
  const { right } = box.getBoundingClientRect();
  if (cell.left < labels.right || cell.right > right) box.scrollLeft += cell.left - (labels.right + right) / 2;
}

export function walkthroughView(puzzle: GridPuzzle, steps: readonly Step[], clues: ClueList): HTMLElement {
  const slider = element('input', { type: 'range', min: '0', max: String(steps.length), ariaLabel: 'Step' });
  const previous = button('Previous', () => show(slider.valueAsNumber - 1));
  const next = button('Next', () => show(slider.valueAsNumber + 1));
  const counter = element('span', { className: 'counter' });
  const text = element('p', { className: 'step', ariaLive: 'polite', tabIndex: 0 });
  const grid = element('div');

  /** Steps count from 1, and 0 is the empty grid. */
  function show(count: number): void {
    if (count < 0 || count > steps.length) return;
    const step: Step | undefined = steps[count - 1];
    slider.value = String(count);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    previous.ariaDisabled = String(count === 0);
    next.ariaDisabled = String(count === steps.length);
    counter.textContent = `Step ${count} of ${steps.length}`;
    text.textContent = step?.text ?? INVITATION;
    clues.highlight(step?.clues ?? []);
    const settled = steps.slice(0, count).flatMap(({ settles }) => settles);
    const scrolled = grid.firstElementChild?.scrollLeft ?? 0;
    // `staircaseHtml` escapes the puzzle's words.
    grid.innerHTML = staircaseHtml(puzzle, settled, step?.settles);
    if (grid.firstElementChild) revealNewCell(grid.firstElementChild, scrolled);
  }

  slider.oninput = () => show(slider.valueAsNumber);
  show(0);
  const stepper = element('div', { className: 'stepper' }, previous, next, slider, counter);
  return section('Explanation', element('div', { className: 'narration' }, stepper, text), grid);
}
