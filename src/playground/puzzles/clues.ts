// The clues and questions as a player reads them, and a piece of advice with the clues that it uses.

import { runsIn } from '../../language/groups.js';
import { plural } from '../../language/plural.js';
import type { Analysis } from '../../puzzle/analyse.js';
import { type PrintedClue, wordClues } from '../../puzzle/explain/prose.js';
import { type Child, checkbox, element, section } from '../elements.js';
import type { Advice } from './advice.js';

interface ClueList {
  readonly view: HTMLElement;
  /** Takes their places, from 1. */
  highlight(clues: readonly number[]): void;
}

const clueView = ({ label, text }: PrintedClue, className = '', ...notes: Child[]): HTMLElement =>
  element('li', { className }, element('b', {}, `${label}.`), ' ', element('div', {}, text, ...notes));

export function clueList({ readings, conflict = [], answers, status, warnings }: Analysis): ClueList {
  const items = readings.map((each) =>
    clueView(
      each,
      conflict.includes(each.clue) ? 'conflict' : each.reading === null ? 'unread' : '',
      conflict.includes(each.clue) && element('strong', {}, ' (in conflict)'),
      element('small', {}, each.reading ?? 'Not understood.'),
    ),
  );
  const isInDoubt = status !== 'unique' || warnings.length > 0;
  const showReadings = checkbox('Show how each clue was read', { checked: isInDoubt, className: 'with-readings' });
  const questions = answers.map(({ question }) => element('p', {}, question));
  const view = element(
    'div',
    { className: 'reading' },
    items.length > 0 && section('Clues', element('ol', { className: 'clues' }, ...items), showReadings.view),
    questions.length > 0 && section(plural(questions.length, 'Question'), ...questions),
  );
  return {
    view,
    highlight(clues) {
      for (const [at, item] of items.entries()) item.classList.toggle('used', clues.includes(at + 1));
    },
  };
}

/** The lines of a supposition that start with a dash become a list, in which each clue is quoted where it is used. */
export function adviceView({ text, clues }: Advice, readings: readonly PrintedClue[]): HTMLElement {
  const quotes = (places: readonly number[]): Child =>
    places.length > 0 &&
    element('ul', { className: 'quotes' }, ...places.map((place) => clueView(readings[place - 1])));
  const isLink = (line: string): boolean => line.startsWith('- ');
  const usedIn = (link: string): number[] =>
    clues.filter((place) => link.replace('Clue', 'clue').includes(`${wordClues([place], readings)} means`));
  const lines = text.split('\n');
  const inLinks = lines.filter(isLink).flatMap(usedIn);
  const atTop = clues.filter((place) => !inLinks.includes(place) && !text.includes(`"${readings[place - 1].text}"`));
  const parts = runsIn(lines, ([first], line) => isLink(first) && isLink(line)).map((run) =>
    isLink(run[0])
      ? element('ol', {}, ...run.map((link) => element('li', {}, link.slice(2), quotes(usedIn(link)))))
      : element('p', {}, run[0]),
  );
  return element('div', { className: 'step' }, quotes(atTop), ...parts);
}
