// The form that asks for a new puzzle.
import type { Difficulty } from '../../puzzle/explain/index.js';
import type { GenerateOptions } from '../../puzzle/generate/index.js';
import { element, field } from '../elements.js';

const SIZES = ['2', '3', '4', '5', '6', '7', '8', '9', '10'];
const RANDOM_SEEDS = 100_000;

function choice(values: readonly string[], chosen: string): HTMLSelectElement {
  return element('select', {}, ...values.map((value) => element('option', { selected: value === chosen }, value)));
}

export function generatorForm(generate: (options: GenerateOptions) => void): HTMLFormElement {
  const rows = choice(SIZES, '4');
  const categories = choice(SIZES, '4');
  const difficulty = choice(['any', 'easy', 'medium', 'hard'], 'any');
  const seed = element('input', { type: 'number', min: '0', step: '1', placeholder: 'random' });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    generate({
      rows: Number(rows.value),
      categories: Number(categories.value),
      seed: seed.value === '' ? Math.floor(Math.random() * RANDOM_SEEDS) : seed.valueAsNumber,
      difficulty: difficulty.value === 'any' ? undefined : (difficulty.value as Difficulty),
    });
  };
  return element(
    'form',
    { className: 'generator', onsubmit },
    field('Rows', rows),
    field('Categories', categories),
    field('Difficulty', difficulty),
    field('Seed', seed),
    element('button', { type: 'submit' }, 'Generate'),
  );
}
