import fc from 'fast-check';
import { solveText } from 'relato/puzzle';
import { describe, expect, test } from 'vitest';
import { readClue } from '../../../src/puzzle/english/read-clue.js';
import { categoryOf } from '../../../src/puzzle/english/scales.js';
import { Vocabulary } from '../../../src/puzzle/english/vocabulary.js';
import { wordClue } from '../../../src/puzzle/english/wording.js';
import { effort } from '../../support/effort.js';

const categories = Object.entries({
  Name: 'Ann|Bob|Zoë|Dee Dee Lamb|Eve',
  Age: '2|10|12|14|30',
  Drink: 'tea|boba tea|milk|root beer|A',
  Hair: 'red|black|grey|short|very short',
  'Car colour': 'red|blue|Ford F-150|north|green',
  Fee: '$5|$7.50|$10|$12.50|$1,000',
  Sport: 'rowing|horses|tennis|golf|chess',
  Birthday: 'jan|feb|mar|april|sept',
}).map(([name, values]) => categoryOf(name, values.split('|')));
const vocabulary = new Vocabulary(categories);
const read = (text) => {
  const readings = readClue(text, vocabulary);
  return typeof readings === 'string'
    ? readings
    : [...new Set(readings.map(({ clue }) => wordClue(clue, categories)))].join(' / ');
};

test.each([
  ['Bob sips boba tea.', 'Bob goes with boba tea.'],
  ['ZOE doesn’t have very short hair', 'Zoë does not go with very short.'],
  ['Ann has never played golf.', 'Ann does not go with golf.'],
  ['The rower keeps a ford f150.', 'rowing goes with Ford F-150.'],
  [
    'Ms. Lamb, whose birthday is in September, rides a horse.',
    '[Dee Dee Lamb goes with sept] and [Dee Dee Lamb goes with horses]. / sept goes with horses.',
  ],
  ['Ann has red hair.', 'Ann goes with red (Hair).'],
  ['Ann likes red.', 'Ann goes with red (Hair). / Ann goes with red (Car colour).'],
  ['The 12-year-old paid 7.5 dollars.', '12 (Age) goes with $7.50.'],
  ['Eve is not in the third house.', 'Eve is not in position 3.'],
  ['The second house from the right is blue.', 'blue is in position 4.'],
  ['Milk is drunk in the middle.', 'milk is in position 3.'],
  ['At one of the ends sits Bob.', 'Bob is at one end.'],
  ['Ann is just to the right of Bob.', 'Bob is directly left of Ann.'],
  ['Ann is on the left of Bob.', 'Ann is somewhere left of Bob. / Ann is directly left of Bob.'],
  ['Ann sits two seats to the left of Bob.', 'Ann is 2 places left of Bob.'],
  ['Ann and the tea drinker are not neighbours.', 'Ann is not next to tea.'],
  ['There are two houses between Ann and Bob.', 'Ann is 3 places from Bob.'],
  ['Eve is somewhere between Ann and Bob.', 'Eve is somewhere between Ann and Bob.'],
  ['Eve is between Ann and Bob, in that order.', '[Ann is somewhere left of Eve] and [Eve is somewhere left of Bob].'],
  ['Ann is 2 years older than the 10-year-old.', '10 (Age) is 2 years less than Ann in Age.'],
  ['Ann paid $2.50 less than Bob.', 'Ann is 2.5 dollars less than Bob in Fee.'],
  ['Ann spent 250 cents more than Bob.', 'Bob is 250 cents less than Ann in Fee.'],
  ['Ann celebrates a month before Bob.', 'Ann is 1 month less than Bob in Birthday.'],
  ['The cheapest ticket went to Eve.', '$5 goes with Eve.'],
  ['Ann is either 14 or the chess player.', 'Ann goes with either 14 (Age) or chess.'],
  ['Either Ann or Bob drinks milk.', 'milk goes with either Ann or Bob.'],
  ['Neither Ann nor the golfer drinks tea.', 'Ann, golf and tea are all different.'],
  ['Ann likes neither tea nor milk.', '[Ann does not go with tea] and [Ann does not go with milk].'],
  [
    'Of Ann and Bob, one is 30 and the other plays golf.',
    'Of Ann and Bob, one goes with 30 (Age) and the other with golf.',
  ],
  ['The three finalists were Ann, the golfer and the one with grey hair.', 'Ann, golf and grey are all different.'],
  ['Ann drinks tea, but is not next to Bob.', '[Ann goes with tea] and [Ann is not next to Bob].'],
  [
    'Ann likes neither tea nor milk, and is 12.',
    '[Ann does not go with tea] and [Ann does not go with milk] and [Ann goes with 12 (Age)].',
  ],
  ['Ann paid two and a half dollars more than Bob.', 'Bob is 2.5 dollars less than Ann in Fee.'],
  ['Ann drinks tea. Bob plays chess.', '[Ann goes with tea] and [Bob goes with chess].'],
  ['If Ann drinks tea, Bob plays chess.', 'If [Ann goes with tea] then [Bob goes with chess].'],
  ['Ann drinks tea or Bob plays chess.', '[Ann goes with tea] or [Bob goes with chess].'],
])('reads %j', (text, wording) => {
  expect(read(text)).toBe(wording);
});

test.each([
  ['Ann has nothing like tea.', '"nothing"'],
  ['Ann hates golf.', '"hates"'],
  ["Ann's sister drinks tea.", '"sister"'],
  ['Ann lives opposite the golfer.', '"opposite"'],
  ['Ann met the golfer twice.', '"twice"'],
  ['The golfer is louder, says Ann.', '"louder"'],
  ['Ann is about 2 years older than Bob.', '"about"'],
  ['Ann is 3 years older than Bob.', 'differ by 3'],
  ['Tea goes with milk.', 'cannot be in one row'],
  ['Ann drinks tea in the ninth house.', 'no position 9'],
])('refuses %j, and suggests wordings that it can read', (text, reason) => {
  const refusal = read(text);
  const suggestions = refusal
    .split('Reword it like ')[1]
    .split(' or ')
    .map((quoted) => quoted.slice(1, -1));
  expect(refusal).toContain(reason);
  for (const suggestion of suggestions) expect(readClue(suggestion, vocabulary)).toHaveLength(1);
});

test('any string of words is read or refused', () => {
  const words = `Ann Bob tea red 12 2 $10 jan the is not and or either neither nor one other of than more older before left right
    next to between if then , ; [ ] ( ) Age in third last middle oldest different same years places from at end
    Ann's who by a 's 1/2 on top there are directly highest second does following
    both only unless twice total apart odd over least he it consecutive respectively nevr parity`;
  const texts = fc
    .array(fc.constantFrom(...words.split(/\s+/)), { maxLength: 12, size: 'max' })
    .map((picked) => picked.join(' '));
  const law = (text) => {
    const result = readClue(text, vocabulary);
    if (typeof result === 'string') expect(result).toMatch(/Reword|Split/);
    else for (const { clue } of result) expect(wordClue(clue, categories)).not.toContain('undefined');
  };
  fc.assert(fc.property(texts, law), { numRuns: effort(1500, 5000) });
});

test('the wording of any clue reads back as that clue, and in one way only', () => {
  const items = fc.uniqueArray(fc.record({ category: fc.nat(7), value: fc.nat(4) }), {
    minLength: 4,
    maxLength: 4,
    selector: ({ category }) => category,
  });
  const leaf = items.chain(([a, b, c, d]) =>
    fc.constantFrom(
      { kind: 'same', a, b },
      { kind: 'same', a, b: { category: -1, value: b.value } },
      { kind: 'end', a },
      ...[undefined, 1, 2].map((by) => ({ kind: 'left', a, b, by })),
      ...[1, 2].map((by) => ({ kind: 'distance', a, b, by })),
      { kind: 'between', a, b, c },
      { kind: 'less', a, b, category: 5 },
      { kind: 'less', a, b, category: 1, by: 2 },
      { kind: 'less', a, b, category: 1, by: 1, unit: 'place' },
      { kind: 'less', a, b, category: 7, by: 2, unit: 'month' },
      ...[1, -1].flatMap((category) => [
        { kind: 'measure', rule: 'below', items: [a, b], category, bound: 'at least', by: 2 },
        { kind: 'measure', rule: 'apart', items: [a, b], category, bound: 'more than', by: 2 },
        { kind: 'measure', rule: 'times', items: [a, b], category, bound: 'exactly', by: 2 },
        { kind: 'measure', rule: 'total', items: [a, b, c], category, bound: 'at most', by: 12 },
        { kind: 'measure', rule: 'surplus', items: [a, b, c], category, bound: 'exactly', by: 0 },
        { kind: 'measure', rule: 'parity', items: [a, b], category, bound: 'exactly', by: 1 },
      ]),
      { kind: 'either', a, b, c },
      { kind: 'pairing', a, b, c, d },
      { kind: 'different', items: [a, b] },
      { kind: 'different', items: [a, b, c, d] },
    ),
  );
  const simple = fc.oneof(
    leaf,
    leaf.map((clue) => ({ kind: 'not', clue })),
  );
  const either = fc.tuple(simple, simple).map((clues) => ({ kind: 'or', clues }));
  const clues = fc.oneof(
    simple,
    simple,
    fc
      .tuple(either, simple)
      .chain(([clue, consequence]) =>
        fc.constantFrom(
          { kind: 'if', clue, consequence },
          { kind: 'and', clues: [clue, consequence] },
          { kind: 'not', clue },
        ),
      ),
  );
  const law = (clue) => {
    const wording = wordClue(clue, categories);
    expect(read(wording)).toBe(wording);
  };
  fc.assert(fc.property(clues, law), { numRuns: effort(500, 1500) });
});

test.each([
  ['November|December|January', [10, 11, 12]],
  ['11:30am|12:15 pm|1 p.m.', [690, 735, 780]],
  ['Sunday|Monday|Tuesday', [6, 7, 8]],
  ['900,000|1.5 million|-2', [900_000, 1_500_000, -2]],
  ['1 day|2 days|ten days', [1, 2, 10]],
  ['1970-01-03|1970-02-01|2 January 1971', [2, 31, 366]],
  ['Lectra 6|Tela 5|Zenix 2', undefined],
])('the order of %s', (values, amounts) => {
  expect(categoryOf('x', values.split('|')).amounts).toEqual(amounts);
});

describe('a whole puzzle', () => {
  const lanes = (...clues) =>
    solveText(['Runner: Ida, Jo, Kit', 'Shirt: red, blue, green', 'Seconds: 50, 52, 54', '', ...clues].join('\n'));
  const colours = ['Ida wears red.', 'Jo wears blue.'];

  test('is answered from its table', () => {
    const result = lanes(
      ...colours,
      'Ida took 4 seconds longer than Jo.',
      'Who wears green?',
      'Which shirt does Jo wear?',
      'Who is not Jo?',
    );
    expect(result).toMatchObject({ status: 'unique', order: { by: 'Seconds' }, warnings: [] });
    expect(result.solutions).toEqual([
      [
        ['Jo', 'blue', '50'],
        ['Kit', 'green', '52'],
        ['Ida', 'red', '54'],
      ],
    ]);
    expect(result.answers.map(({ answer }) => answer)).toEqual(['Kit', 'blue', 'Ida and Kit']);
  });

  test('takes the one reading that gives a unique solution, and says so', () => {
    const result = lanes(...colours, 'Kit took 50 seconds.', 'Ida was faster than Jo.', 'Kit was faster than Ida.');
    expect(result.solutions).toEqual([
      [
        ['Kit', 'green', '50'],
        ['Ida', 'red', '52'],
        ['Jo', 'blue', '54'],
      ],
    ]);
    expect(result.warnings[0]).toMatch(/^line 8: clue 4 is read as "Ida is less than Jo in Seconds."/);
  });

  test('is refused if two readings give different solutions', () => {
    const result = lanes(...colours, 'Ida was 4 seconds ahead of Jo.');
    expect([result.status, result.solutions.length]).toEqual(['unreadable', 2]);
    expect(result.warnings[0]).toContain('line 7: clue 3 could mean');
  });

  test('may have no solution, several, or a clue that cannot be read', () => {
    expect(lanes(...colours, 'Ida does not wear red.').status).toBe('none');
    expect(lanes(...colours).status).toBe('multiple');
    expect(lanes(...colours, 'Kit avoids red.')).toMatchObject({
      status: 'unreadable',
      readings: [{}, {}, { line: 7, reading: null }],
    });
  });

  test('warns of a word that may be a misspelt value', () => {
    expect(lanes('Ida, in Grene, took 50 seconds.').warnings).toEqual([
      'line 5: clue 1 is read without "Grene", which no category lists. Is "green" meant?',
    ]);
  });

  test('takes a category that numbers the houses for the line', () => {
    const { solutions } = solveText(
      'House: 1, 2, 3\nPet: cat, dog, eel\nThe cat is in house 3.\nThe dog is directly left of the eel.',
    );
    expect(solutions).toEqual([
      [
        ['1', 'dog'],
        ['2', 'eel'],
        ['3', 'cat'],
      ],
    ]);
  });
});
