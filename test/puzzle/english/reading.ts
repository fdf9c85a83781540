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

/** A clue's readings or its refusal, and a way to word some readings. */
export function readingsOf(text, { lists = STREET, story = '', otherClues = [] } = {}) {
  const categories = Object.entries(lists).map(([name, values]) => categoryOf(name, values.split('|')));
  const clues = [text, ...otherClues].map((clue) => ({ text: clue }));
  const worded = (some) => [...new Set(some.map(({ clue }) => wordClue(clue, categories)))].join(' / ');
  return { readings: readClue(text, new Vocabulary(categories, story, clues)), worded };
}

/** The likeliest readings of a clue and what they assume, or why it is refused. */
export function reading(text, puzzle = {}) {
  const { readings, worded } = readingsOf(text, puzzle);
  if (typeof readings === 'string') return { refusal: readings };
  const likeliest = readings.filter(({ isFallback }) => isFallback === readings[0].isFallback);
  return { wording: worded(likeliest), assumptions: readings[0].assumptions };
}
