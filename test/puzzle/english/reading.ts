import { readClue } from '../../../src/puzzle/english/read-clue.js';
import { categoryOf } from '../../../src/puzzle/english/scales.js';
import { Vocabulary } from '../../../src/puzzle/english/vocabulary.js';
import { wordClue } from '../../../src/puzzle/english/wording.js';

export const STREET = {
  Name: 'Ann|Bob|Eve|Tom',
  Pet: 'cat|dog|newt|toad',
  Age: '10|20|30|40',
  Drink: 'tea|cider|cocoa|milk',
  Job: 'baker|nurse|pilot|vet',
};

/** The likeliest readings of a clue and what they assume, or why it is refused. */
export function reading(text, { lists = STREET, story = '', otherClues = [] } = {}) {
  const categories = Object.entries(lists).map(([name, values]) => categoryOf(name, values.split('|')));
  const clues = [text, ...otherClues].map((clue) => ({ text: clue }));
  const readings = readClue(text, new Vocabulary(categories, story, clues));
  if (typeof readings === 'string') return { refusal: readings };
  const likeliest = readings.filter(({ isFallback }) => isFallback === readings[0].isFallback);
  const wordings = new Set(likeliest.map(({ clue }) => wordClue(clue, categories)));
  return { wording: [...wordings].join(' / '), assumptions: readings[0].assumptions };
}
