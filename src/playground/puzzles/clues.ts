// The clues, each with how it was read.
import type { Analysis } from '../../puzzle/analyse.js';
import { element, section } from '../elements.js';

export interface ClueList {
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
