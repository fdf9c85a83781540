// A puzzle as its player sees it: the story, the clues and the game, and the solution once it is asked for.

import { stairsOf } from '../../puzzle/page/staircase.js';
import { button, element } from '../elements.js';
import type { Replies } from '../jobs.js';
import { clueList } from './clues.js';
import { solutionView } from './findings.js';
import { Game, type GameHost } from './game.js';

export interface Play {
  readonly view: HTMLElement;
  /** Puts the keyboard in the grid. */
  focus(): void;
  /** Draws the marks of the history again. */
  showMarks(): void;
}

function solutionToggle(analysis: Replies['solve']['analysis'], place: HTMLElement): HTMLElement {
  const toggle = button('Show solution', () => {
    const isWanted = !place.hasChildNodes();
    place.replaceChildren(...(isWanted ? [solutionView(analysis)] : []));
    toggle.textContent = isWanted ? 'Hide solution' : 'Show solution';
    if (isWanted) toggle.parentElement?.scrollIntoView({ block: 'start' });
  });
  return toggle;
}

export function playOf(
  text: string,
  { analysis, puzzle, story }: Replies['solve'],
  host: GameHost & { readonly printControls: HTMLElement },
): Play {
  const clues = clueList(analysis);
  const hasGrid = puzzle !== null && stairsOf(puzzle).length > 0;
  const game = hasGrid ? new Game({ text, puzzle, clues: analysis.readings }, host, clues.highlight) : undefined;
  const solution = element('div', { className: 'revealed', ariaLive: 'polite' });
  const requests = element(
    'div',
    { className: 'toolbar requests' },
    analysis.solutions.length > 0 && solutionToggle(analysis, solution),
    game?.explainButton,
    puzzle !== null && host.printControls,
  );
  const view = element(
    'div',
    {},
    analysis.title !== undefined && element('h2', { className: 'puzzle-title' }, analysis.title),
    story !== '' && element('p', { className: 'story' }, story),
    requests,
    solution,
    game ? game.around(clues.view) : clues.view,
  );
  return { view, focus: () => game?.focus(), showMarks: () => game?.showMarks() };
}
