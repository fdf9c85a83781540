// Each clue against its meaning written out again, over all the solutions of a small puzzle.
import { describe, expect, test } from 'vitest';
import { readAndSolve, solveText } from '../../../src/puzzle/english/solve-text.js';
import { findSolutions } from '../../../src/puzzle/grid/solve.js';
import { reading } from './reading.js';

const NAMES = ['Ann', 'Bob', 'Eve', 'Tom'];
const AGES = [5, 10, 15, 20];
const HEAD = `Four people live in a row.\nName: ${NAMES.join(', ')}\nAge: ${AGES.join(', ')}\n`;

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
const tables = orders([0, 1, 2, 3]).flatMap((names) =>
  orders([0, 1, 2, 3]).map((ages) => names.map((name, row) => [name, ages[row]])),
);
const peopleIn = (table) =>
  Object.fromEntries(table.map(([name, age], row) => [NAMES[name], { at: row + 1, age: AGES[age] }]));

test.each([
  ['Ann is 10 or Bob is 15, or both.', ({ Ann, Bob }) => Ann.age === 10 || Bob.age === 15],
  ['Either Ann is 10 or Bob is 15, or both.', ({ Ann, Bob }) => Ann.age === 10 || Bob.age === 15],
  ['Ann is 10 or Bob is 15, but not both.', ({ Ann, Bob }) => (Ann.age === 10) !== (Bob.age === 15)],
  ['Ann is 10 or in the first house, but not both.', ({ Ann }) => (Ann.age === 10) !== (Ann.at === 1)],
  ['Ann is in an odd position.', ({ Ann }) => Ann.at % 2 === 1],
  ["Ann's age is even.", ({ Ann }) => Ann.age % 2 === 0],
  ['Ann and Bob have the same parity positions.', ({ Ann, Bob }) => (Ann.at + Bob.at) % 2 === 0],
  ['Ann and Bob have ages of different parity.', ({ Ann, Bob }) => (Ann.age + Bob.age) % 2 === 1],
  ['Ann is on the left or right of Bob.', ({ Ann, Bob }) => Math.abs(Ann.at - Bob.at) === 1],
  ['Ann is left of Bob, and next to him.', ({ Ann, Bob }) => Ann.at + 1 === Bob.at],
  ['Ann is right of, and next to, Bob.', ({ Ann, Bob }) => Ann.at - 1 === Bob.at],
  ['Ann lives in the first house on the right.', ({ Ann }) => Ann.at === 4],
  ['Ann and Bob live in houses 3 and 1 respectively.', ({ Ann, Bob }) => Ann.at === 3 && Bob.at === 1],
  ['Ann, Bob and Eve are 5, 10 and 20, in some order.', ({ Tom }) => Tom.age === 15],
  ['Ann finished above Bob.', ({ Ann, Bob }) => Ann.at < Bob.at, 'Name'],
  ['Ann is first or second from the right.', ({ Ann }) => Ann.at > 2],
  ['Ann is second from one end.', ({ Ann }) => Ann.at === 2 || Ann.at === 3],
  ['Ann and Bob live at opposite ends.', ({ Ann, Bob }) => Math.abs(Ann.at - Bob.at) === 3],
  ['At least one of Ann and Bob is 10.', ({ Ann, Bob }) => Ann.age === 10 || Bob.age === 10],
  [
    'Ann is next to neither Bob nor Eve.',
    ({ Ann, Bob, Eve }) => [Bob, Eve].every(({ at }) => Math.abs(Ann.at - at) > 1),
  ],
  ['Ann is the second or third oldest.', ({ Ann }) => Ann.age === 10 || Ann.age === 15],
  ['Ann is over 10.', ({ Ann }) => Ann.age > 10],
  ['Ann is under 12.', ({ Ann }) => Ann.age < 12],
  ['Ann is at least 10 years old.', ({ Ann }) => Ann.age >= 10],
  ['Ann is 15 or younger.', ({ Ann }) => Ann.age <= 15],
  ['Ann is older than 7.', ({ Ann }) => Ann.age > 7],
  ['Ann is not as old as Bob.', ({ Ann, Bob }) => Ann.age < Bob.age],
  ['Ann is at least 10 years older than Bob.', ({ Ann, Bob }) => Ann.age - Bob.age >= 10],
  ['Ann is more than 10 years younger than Bob.', ({ Ann, Bob }) => Bob.age - Ann.age > 10],
  ['Ann is at least two houses to the left of Bob.', ({ Ann, Bob }) => Bob.at - Ann.at >= 2],
  ['There is at least one house between Ann and Bob.', ({ Ann, Bob }) => Math.abs(Bob.at - Ann.at) > 1],
  ['Ann is twice as old as Bob.', ({ Ann, Bob }) => Ann.age === 2 * Bob.age],
  ['Ann is half the age of Bob.', ({ Ann, Bob }) => 2 * Ann.age === Bob.age],
  ['The ages of Ann and Bob total 25.', ({ Ann, Bob }) => Ann.age + Bob.age === 25],
  ['The ages of Ann, Bob and Eve add up to more than 35.', ({ Tom }) => 50 - Tom.age > 35],
  ['The ages of Ann and the first person total 20.', ({ Ann }, [first]) => Ann.at > 1 && Ann.age + first.age === 20],
  ['Ann is as old as Bob and Eve together.', ({ Ann, Bob, Eve }) => Ann.age === Bob.age + Eve.age],
  ['The house numbers of Ann and Bob add up to 4.', ({ Ann, Bob }) => Ann.at + Bob.at === 4],
  ['Ann and Bob are 10 years apart.', ({ Ann, Bob }) => Math.abs(Ann.age - Bob.age) === 10],
  ['Ann is 5 years older or younger than Bob.', ({ Ann, Bob }) => Math.abs(Ann.age - Bob.age) === 5],
  ['Ann and Bob live in consecutive houses.', ({ Ann, Bob }) => Math.abs(Ann.at - Bob.at) === 1],
  ['Ann and Bob have consecutive ages.', ({ Ann, Bob }) => Math.abs(Ann.age - Bob.age) === 5],
  ['Ann is 10 unless Bob is 15.', ({ Ann, Bob }) => Ann.age === 10 || Bob.age === 15],
  ['Ann is 10 only if Bob is 15.', ({ Ann, Bob }) => Ann.age !== 10 || Bob.age === 15],
  ['Ann is 10 if Bob is 15.', ({ Ann, Bob }) => Ann.age === 10 || Bob.age !== 15],
  ['Ann is 10 if and only if Bob is 15.', ({ Ann, Bob }) => (Ann.age === 10) === (Bob.age === 15)],
])('%j means what it says, as does its exact wording', (clue, isTrue, only) => {
  const head = only ? HEAD.replace(/Age.*\n/, '') : HEAD;
  const sorted = (found) =>
    [...new Set(found.map((table) => String(only ? table.map(([name]) => name) : table)))].sort();
  const solve = (text) =>
    sorted(findSolutions({ ...readAndSolve(`${head}1. ${text}`).puzzle, order: 'line' }, Infinity));
  const expected = sorted(tables.filter((table) => isTrue(peopleIn(table), Object.values(peopleIn(table)))));
  expect(solve(clue)).toEqual(expected);
  expect(solve(solveText(`${head}1. ${clue}`).readings[0].reading)).toEqual(expected);
});

test.each([
  [{ Time: '10 minutes|20 minutes|30 minutes' }, 'Ann took longest.', 'Ann goes with 30 minutes.'],
  [{ Time: '10 minutes|20 minutes|40 minutes' }, 'Ann took over half an hour.', 'Ann goes with 40 minutes.'],
  [{ Fee: '$5|$10|$15' }, 'Ann and Bob spent $15 between them.', 'Ann and Bob add up to 15 dollars in Fee.'],
  [{ Fee: '$5|$10|$15' }, 'Ann paid over $5 more than Bob.', 'Bob is more than 5 dollars less than Ann in Fee.'],
  [{ Floor: '1|2|3' }, 'Ann is on either the top or the bottom floor.', 'Ann goes with either 3 (Floor) or 1 (Floor).'],
  [{ Place: '1st|2nd|3rd' }, 'Ann finished in the top two.', 'Ann goes with either 1st (Place) or 2nd (Place).'],
  [{ Floor: '1|2|3' }, 'Ann lives directly under Bob.', 'Ann is 1 place less than Bob in Floor.'],
  [{ Treat: 'cookie|pie|bun' }, 'Ann likes cookies.', 'Ann goes with cookie.'],
  [{ Rank: '1|2|3' }, 'Ann is two places below Bob.', 'Bob is 2 places less than Ann in Rank.'],
  [{ Day: 'Monday|Tuesday|Friday' }, 'Ann and Bob came on consecutive days.', 'Ann and Bob are 1 day apart in Day.'],
  [{ Rate: '.250|.260|.270' }, 'Ann is 10 points higher than Bob.', 'Bob is 0.01 less than Ann in Rate.'],
  [{ Post: 'center field|left field|pitcher' }, 'Ann is the left fielder.', 'Ann goes with left field.'],
  [{ Drink: 'tea|milk|cola' }, 'Ann has nothing to do with tea.', 'Ann does not go with tea.'],
])('with %j, reads %j', (lists, text, wording) => {
  expect(reading(text, { lists: { Name: 'Ann|Bob|Eve', ...lists } })).toEqual({ wording, assumptions: [] });
});

describe('a question', () => {
  const LISTS = 'Name: Ann, Bob, Eve\nPet: cat, dog, newt\nDrink: tea, milk, cola\nAge: 7, 8, 9\n';
  const CLUES = [
    'Ann is first, keeps the cat, drinks tea and is 8.',
    'Bob is second, keeps the dog, drinks milk and is 9.',
  ].join('\n');
  const answer = (question, clues = CLUES) => solveText(`${LISTS}${clues}\n${question}`).answers[0].answer;

  test.each([
    ['Who lives next to Ann?', 'Bob'],
    ['Who is next to Bob?', 'Ann and Eve'],
    ['Who is Ann older than?', 'Eve'],
    ['Who is older than Bob?', 'none'],
    ['Who is last?', 'Eve'],
    ['Who does not drink tea?', 'Bob and Eve'],
    ['What does Eve keep?', 'newt'],
    ['Which pet does the neighbour of the tea drinker have?', 'dog'],
    ['How old is the newt owner?', '7'],
    ['In which house is the dog?', 'position 2'],
    ['Who drinks tea, and who keeps the newt?', 'Ann; Eve'],
    ['Which child has the dog?', 'Bob'],
    ['What is the name of the cola drinker?', 'Eve'],
  ])('%j has the answer %j', (question, expected) => {
    expect(answer(question)).toBe(expected);
  });

  test.each([
    'Who visited the cat owner?',
    'Who does Ann like?',
    'Who stole the cat?',
    'Who turned down the tea?',
    'What car does Ann drive?',
    'What is the colour of the cat?',
    'How many people are older than Eve?',
    'Why does Ann drink tea?',
    'Does Ann have a pet?',
    'How many pets does Ann have?',
    "What is Ann's job?",
  ])('%j has none', (question) => {
    expect(answer(question)).toBeNull();
  });

  test('is not answered from one of several readings', () => {
    expect(answer('Who is older than Bob?', 'Ann is 2 years ahead of Eve.')).toBeNull();
  });

  test('is answered when every solution agrees', () => {
    const clues = 'Ann has the cat.\nBob has the dog.';
    expect(
      ['Who has the newt?', 'How old is Eve?', 'Who is next to Ann?'].map((asked) => answer(asked, clues)),
    ).toEqual(['Eve', null, null]);
  });
});
