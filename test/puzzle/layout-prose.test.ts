import { solveText } from 'relato/puzzle';
import { describe, expect, test } from 'vitest';
import { readLayout } from '../../src/puzzle/english/layout.js';

const CLUES = ['Ada has the harp.', 'Ben does not have the lute.'];
const PLAYERS = 'Three players (Ada, Ben and Kit) meet.';
const BAND = `${PLAYERS} Each has a different instrument (a harp, a lute or an oboe).`;
const texts = (passages) => passages.map(({ text }) => text);
const categoriesIn = (text) => readLayout(text).categories.map(({ name, values }) => `${name}: ${values.join('|')}`);

describe('lists in sentences', () => {
  test.each([
    [BAND, 'Player', 'Instrument'],
    ['Their names are Ada, Ben and Kit. The instruments are harp, lute, and oboe.', 'Name', 'Instrument'],
    ['Ada, Ben and Kit each play one instrument: harp, lute or oboe.', 'Name', 'Instrument'],
    ['Three players — Ada, Ben and Kit — own three things—a harp, a lute and an oboe—between them.', 'Player', 'Thing'],
    ['Three children, Ada, Ben and Kit, have a different toy - a harp, a lute or an oboe.', 'Child', 'Toy'],
    ['Yesterday, Ada, Ben and Kit met. Their gifts were, in some order, a harp, a lute and an oboe.', 'Name', 'Gift'],
    ['Cousins Ada, Ben and Kit met, and each plays harp, lute or oboe.', 'Name', 'Attribute'],
    [
      'There are three players: Ada, Ben and Kit.\nThey own three things: a harp, a lute and an oboe.',
      'Player',
      'Thing',
    ],
    ['Names: Ada, Ben, Kit. Instruments: harp, lute, oboe.', 'Names', 'Instruments'],
    ['The players are Ada, Ben and Kit\n\nThe prizes are a harp, a lute and an oboe.', 'Player', 'Prize'],
    [`${PLAYERS}\nAll have a different prize: one has a harp, one has a lute, and one has an oboe.`, 'Player', 'Prize'],
    [`${PLAYERS} One plays the harp, another plays the lute and the third plays the oboe.`, 'Player', 'Attribute'],
    ['Player: Ada, Ben, Kit\nPrize: one wins a harp, one wins a lute, one wins an oboe', 'Player', 'Prize'],
    [`${PLAYERS}\nInstrument: harp, lute, oboe`, 'Player', 'Instrument'],
    [BAND.replace(' (a harp, ', '\n(a harp,\n'), 'Player', 'Instrument'],
  ])('%j', (story, people, things) => {
    for (const clues of [`\n\n1. ${CLUES[0]}\n2. ${CLUES[1]}`, `\n\n${CLUES.join('\n')}`, `\n\n${CLUES.join(' ')}`]) {
      expect(categoriesIn(story + clues)).toEqual([`${people}: Ada|Ben|Kit`, `${things}: harp|lute|oboe`]);
      expect(texts(readLayout(story + clues).clues)).toEqual(CLUES);
    }
  });

  test('a paragraph is solved, and its story is kept', () => {
    const text = `${BAND} They get on well. ${CLUES.join(' ')} Who has the oboe?`;
    expect(readLayout(text).story).toBe(`${BAND} They get on well.`);
    expect(solveText(text)).toMatchObject({ status: 'unique', answers: [{ answer: 'Ben' }] });
  });

  test('one category may be all there is', () => {
    const text = 'Order matters. A rack holds three mugs: a tall mug, a tin mug, and a blue mug. The tin mug is last.';
    expect(categoriesIn(text)).toEqual(['Mug: tall mug|tin mug|blue mug']);
    expect(texts(readLayout(text).clues)).toEqual(['The tin mug is last.']);
  });

  test.each([
    ['They are aged 7, 8 and 9.', 'Age: 7|8|9'],
    ['They came at different times (7:00, 7:30 and 8:00).', 'Time: 7:00|7:30|8:00'],
    ['Their fees are $900, $1,000 and $1,100.', 'Fee: $900|$1,000|$1,100'],
    ['Their wishes are a harp, a lute and an oboe.', 'Wish: harp|lute|oboe'],
  ])('%j adds a category', (sentence, category) => {
    expect(categoriesIn(`${BAND} ${sentence} ${CLUES.join(' ')}`).slice(2)).toEqual([category]);
  });

  test('join category lines only if the clues use them', () => {
    const opening = `${PLAYERS}\nInstrument: harp, lute, oboe\nAge: 7, 8, 9\n`;
    expect(categoriesIn(`${opening}1. Ada: harp, 7.`)).toHaveLength(3);
    expect(categoriesIn(`${opening}1. The harp goes with 7.`)).toHaveLength(2);
  });

  test.each([
    'It was a fine day (warm, dry and calm).',
    'They brought a map, a torch and a rope.',
    'The players are young, keen and loud.',
    'They have toured Peru, Chad and Laos.',
    'Their seats are numbered 1, 2 and 3.',
    'Ada, Ben and Kit are old friends.',
  ])('%j is only story', (sentence) => {
    const { categories, clues } = readLayout(`${BAND} ${sentence}\n\n${CLUES.join('\n')}`);
    expect([categories.length, texts(clues)]).toEqual([2, CLUES]);
  });
});

describe('what may be a clue is one', () => {
  test.each([
    ['Kit is late.', `Kit is late. ${BAND}`],
    ['The oldest sits on the left.', `${BAND} The oldest sits on the left.`],
    ['Zed sings.', `${BAND}\nZed sings.`],
    ['Harps are not for the young.', `${BAND} Harps are not for the young.`],
    ['Ada, Ben and Kit are 7, 8 and 9 respectively.', `${BAND} Ada, Ben and Kit are 7, 8 and 9 respectively.`],
    ['Ada, Ben and Kit sit in that order.', `${BAND} Ada, Ben and Kit sit in that order.`],
    ['Ada, Ben and Kit queue, and Kit is last.', 'Ada, Ben and Kit queue, and Kit is last.'],
  ])('%j', (clue, story) => {
    expect(texts(readLayout(`${story}\n${CLUES.join('\n')}`).clues)).toEqual([clue, ...CLUES]);
  });
});

test.each([
  ['line 2: "jam, ham and pie" may be a category', `${BAND}\nTheir snacks are jam, ham and pie.`],
  ['line 1: "Ada, Ben and Kit" has 3 values, not 4', BAND.replace('Three', 'Four')],
  ['"Instrument" has 2 values, but "Player" has 3', `${PLAYERS} Each has one instrument (harp or lute).`],
  ['no categories found', 'Five players each have a different name, instrument and age.'],
])('is refused: %s', (message, story) => {
  expect(() => readLayout(`${story}\n\n${CLUES.join('\n')}`)).toThrow(message);
});

test.each(['x (a, b) ', 'one is a, ', 'Ada, Ben and Kit. '])('a file full of %j is soon done with', (piece) => {
  const line = `${piece.repeat(9000 / piece.length)}and\n`;
  expect(solveText(line.repeat(50), { timeoutMs: 20_000 }).categories.length).toBeLessThan(2);
});
