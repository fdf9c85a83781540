import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UnreadablePuzzle } from '../../src/puzzle/english/layout/lines.js';
import { readLayout } from '../../src/puzzle/english/layout.js';

const HEAD = 'Name: Ann, Bob, Cy\nPet: cat, dog, fish\n';
const VALUES = [
  ['Ann', 'Bob', 'Cy'],
  ['cat', 'dog', 'fish'],
];
const CLUES = ['Ann has the cat.', 'Bob is left of Cy.'];
const texts = (passages) => passages.map(({ text }) => text);
const valuesIn = (text) => readLayout(text).categories.map(({ values }) => values);

test('a whole puzzle, with the line of each part', () => {
  expect(
    readLayout(
      `# Pets\n\nThree friends\nhave pets.\n\n${HEAD}\nClues:\n---\n1. Ann has\n   the cat.\nWho has the dog?`,
    ),
  ).toEqual({
    title: 'Pets',
    story: 'Three friends have pets.',
    categories: [
      { name: 'Name', values: VALUES[0], line: 6 },
      { name: 'Pet', values: VALUES[1], line: 7 },
    ],
    clues: [{ text: 'Ann has the cat.', line: 11, label: '1' }],
    questions: [{ text: 'Who has the dog?', line: 13 }],
  });
});

describe('categories', () => {
  test.each([
    ['x : a, b, c.', 'a|b|c'],
    ['x:a,b,c', 'a|b|c'],
    ['- x: `a`, `b, c`, `d`', 'a|b, c|d'],
    ['**x:** “a”, “b” and “c”.', 'a|b|c'],
    ["x: 'a', 'o'clock', 'c'", "a|o'clock|c"],
    ['x: a, b and c', 'a|b|c'],
    ['x: a, b, and c.', 'a|b|c'],
    ['x: a, b, salt and vinegar', 'a|b|salt and vinegar'],
    ['x: a; b, c; d', 'a|b, c|d'],
    ['x: a, b,\n   c', 'a|b|c'],
    ['x: a, Pall\n   Mall, c', 'a|Pall Mall|c'],
    [
      'Cars: Austin Seven Ruby, Morris Minor Traveller, Hillman Super\nMinx.',
      'Austin Seven Ruby|Morris Minor Traveller|Hillman Super Minx',
    ],
    ['x:\n- a\n- b\n- c', 'a|b|c'],
    ['x:\n  a, b, c', 'a|b|c'],
    ['x: $1,000, $2,000, $12,500.', '$1,000|$2,000|$12,500'],
    ['x: $1,000,$2,000,$500', '$1,000|$2,000|$500'],
    ['x: 100,200,300', '100|200|300'],
    ['x: 7:00am, 8:00am, 12 noon', '7:00am|8:00am|12 noon'],
    ['x: 7 a.m., 8 a.m., 9 a.m.', '7 a.m.|8 a.m.|9 a.m.'],
    ['x: May 1, 2001, May 2, 2001, May 3, 2001', 'May 1, 2001|May 2, 2001|May 3, 2001'],
    ['x : 4 ft., 5 ft., 6 ft..', '4 ft.|5 ft.|6 ft.'],
    ['x: Acme, Bolt, Deep Sea Inc.', 'Acme|Bolt|Deep Sea Inc.'],
    ['a.i. : Zoë, O’Neil, 李', 'Zoë|O’Neil|李'],
    ['Film: Up, The Man Who Knew Too Much, Jaws', 'Up|The Man Who Knew Too Much|Jaws'],
    ['Each of them wears a hat: red, tan, grey', 'red|tan|grey'],
    ['Partner: Bob, Cy, Ann', 'Bob|Cy|Ann'],
    ['Note: do, re, mi', 'do|re|mi'],
  ])('%j, first or last', (line, expected) => {
    expect(valuesIn(`${HEAD}${line}\n\n1. ${CLUES[0]}`)).toEqual([...VALUES, expected.split('|')]);
    expect(valuesIn(`Some friends met.\n${line}\n${HEAD}${CLUES[0]}`)).toEqual([expected.split('|'), ...VALUES]);
  });

  test.each([
    'Puzzle 3: Cats, Dogs, Fish',
    'Title: Pets',
    'A day out: the zoo',
    'Three friends meet: Ann, Bob and Cy.',
    'It was a long day. Remember this: nobody shares a pet, and nobody has two of them.',
    'At 7:30 they met, ate, and left.',
    'The zoo: a puzzle\nThey have pets.',
  ])('%j is not one', (opening) => {
    for (const gap of ['\n', '\n\n']) expect(valuesIn(`${opening}${gap}${HEAD}1. ${CLUES[0]}`)).toEqual(VALUES);
  });

  test.each(['Name: Ann, Bob, Cy', 'Name: Ann,\nBob, Cy', 'Name:\n- Ann\n- Bob\n- Cy'])(
    '%j may stand alone',
    (list) => {
      expect(valuesIn(`Some friends queue.\n${list}\n\nAnn, not Bob, is first.`)).toEqual([VALUES[0]]);
    },
  );

  test('may be numbered', () => {
    expect(valuesIn(`1. Name: Ann, Bob, Cy\n2. Pet: cat, dog, fish\n\n1. ${CLUES[0]}`)).toEqual(VALUES);
  });

  test('may be parted by prose, or follow the clues', () => {
    expect(valuesIn(`Name: Ann, Bob, Cy\nEach has one.\nPet: cat, dog, fish\n${CLUES[0]}`)).toEqual(VALUES);
    expect(texts(readLayout(`Clues:\n${CLUES.join('\n')}\n\n${HEAD}`).clues)).toEqual(CLUES);
  });
});

describe('clues', () => {
  test.each(['', '1. ', '1.', '1) ', '(1) ', 'Clue 1. ', 'Clue #1: ', '**1.** ', '- ', '* ', '• ', 'a) '])(
    'marked %j',
    (marker) => {
      for (const heading of ['', 'Clues:\n', '## CLUES\n=====\n', 'Here is what we know:\n']) {
        expect(texts(readLayout(HEAD + heading + CLUES.map((clue) => marker + clue).join('\n')).clues)).toEqual(CLUES);
      }
    },
  );

  test.each([
    ['Ann has\nthe cat.\nBob is left of\nCy.', CLUES],
    ['1. Ann has the\ncat.\n2. Bob is left of\n\n   Cy.', CLUES],
    ['Ann has the cat\nBob is left of Cy', ['Ann has the cat', 'Bob is left of Cy']],
    ['ann has the cat\nbob is left of cy', ['ann has the cat', 'bob is left of cy']],
    ['1. Ann has the cat\nWho has the dog?', ['Ann has the cat']],
    ['Ann has the cat. Who has the dog?', ['Ann has the cat.']],
    ['These all differ: Ann, Bob, the cat.', ['These all differ: Ann, Bob, the cat.']],
    [
      'We know:\n- Ann likes cat\n- Bob likes dog\n- Cy likes fish',
      ['Ann likes cat', 'Bob likes dog', 'Cy likes fish'],
    ],
    ['Ann has the Acme Inc.\ncat.', ['Ann has the Acme Inc. cat.']],
    ['\x1b[32m1. Ann won.\x1b[0m', ['Ann won.']],
    ['Ann won.', ['Ann won.']],
    ['Ann: not the cat.', ['Ann: not the cat.']],
    ['2.5 metres from Ann is Bob.', ['2.5 metres from Ann is Bob.']],
    ['Cy has the fish.\nClues:\n1. Zed sings.\nSo do I.', ['Cy has the fish.', 'Zed sings.', 'So do I.']],
    ['Zed sings.\n1. Ann has the cat.', ['Zed sings.', 'Ann has the cat.']],
    ['1. Ann has the cat.\nQuestions:\n1. Who has the dog\n2. Who has the fish?', ['Ann has the cat.']],
    ['', []],
  ])('%j', (body, expected) => {
    expect(texts(readLayout(HEAD + body).clues)).toEqual(expected);
  });

  test('may have a colon after their number', () => {
    const clues = ['Note: Ann won, Bob lost.', 'Bob: dog, not fish.', 'One more thing: the oldest, Zed, sings.'];
    const text = HEAD + clues.map((clue, at) => `${at + 1}. ${clue}`).join('\n');
    expect([valuesIn(text), texts(readLayout(text).clues)]).toEqual([VALUES, clues]);
  });

  test.each([
    ['Ann won. Bob lost. Cy came.', ['Ann won.', 'Bob lost.', 'Cy came.']],
    ['Ann won. She has the cat. Bob envies her. Cy lost.', ['Ann won. She has the cat. Bob envies her.', 'Cy lost.']],
    ['Ann won. It is not true that Prof. Bob lost.', ['Ann won.', 'It is not true that Prof. Bob lost.']],
    [
      'Ann won. Bob lost. Cy came. Zed left.\nHe ran. Ann sat.',
      ['Ann won.', 'Bob lost.', 'Cy came.', 'Zed left. He ran.', 'Ann sat.'],
    ],
    ['1. Ann won. Bob lost. Cy came.', ['Ann won. Bob lost. Cy came.']],
    ['- Ann won. Bob lost. Cy came.', ['Ann won. Bob lost. Cy came.']],
    ['Ann won. Bob lost.\nCy came.\nHe left.', ['Ann won. Bob lost.', 'Cy came.', 'He left.']],
    ['Ann, Bob and Cy all differ.\nCy came.', ['Ann, Bob and Cy all differ.', 'Cy came.']],
    ['Nobody shares.\nGiven these premises about all of them:\nann won\nbob lost', ['ann won', 'bob lost']],
    ['The oldest is last.\nWe also know:\n- Ann won.', ['The oldest is last.', 'Ann won.']],
    ['Just one of these is true:\n- Ann won.', ['Just one of these is true:', 'Ann won.']],
    ['Ann won.\nOptions:\n(A) Bob won\n(B) Cy won', ['Ann won.']],
    ['Options:\n(A) Bob won\n1. Ann won.', ['Ann won.']],
    ['Ann won. Options: (A) Bob won (B) Cy won', ['Ann won.']],
    ['Ann won.\nWhich of these holds?\na) Bob won.\nb) Cy won.', ['Ann won.']],
    ['Who won?\na) Bob lost.\nb) Cy lost.', ['Bob lost.', 'Cy lost.']],
  ])('in paragraphs, among instructions and choices: %j', (body, expected) => {
    expect(texts(readLayout(HEAD + body).clues)).toEqual(expected);
  });

  test('in a paragraph have the line on which each starts', () => {
    const { clues } = readLayout(`${HEAD}Ann won. Bob has the\ncat. Cy is left of\nAnn. Bob lost.`);
    expect(clues.map(({ line }) => line)).toEqual([3, 3, 4, 5]);
  });

  test.each([
    [['', '- ', ''], '1|2|3'],
    [['2. ', 'Clue 5: ', '(11) '], '2|5|11'],
    [['a) ', '(B) ', '(iv) '], 'a|B|iv'],
    [['A. ', 'B. ', 'D. '], 'A|B|D'],
    [['1. ', '2. ', '1. ', '1. '], '1|2|1 (2nd)|1 (3rd)'],
    [['', '1. ', '- ', '2. '], 'unnumbered|1|unnumbered (2nd)|2'],
  ])('marked %j have the labels %s', (markers, expected) => {
    const { clues } = readLayout(HEAD + markers.map((marker) => marker + CLUES[0]).join('\n'));
    expect(clues.map(({ label }) => label).join('|')).toBe(expected);
  });

  test('keep an initial that looks like a letter', () => {
    const clues = ['A. Lee has the cat.', 'B. Ray has the dog.'];
    expect(texts(readLayout(`Name: A. Lee, B. Ray\nPet: cat, dog\n${clues.join('\n')}`).clues)).toEqual(clues);
  });

  test('line ends, a byte-order mark, spaces and blank lines change nothing', () => {
    const spaces = fc.constantFrom(' ', '  ', '\u00a0', '\t');
    const ends = fc.array(fc.constantFrom('\n', '\r\n', '\r', ' \n'), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(spaces, ends, fc.constantFrom('', '\ufeff'), (space, end, mark) => {
        const text = mark + `Pets\n${HEAD}${CLUES.join('\n')}`.replaceAll(' ', space).replaceAll('\n', end.join(''));
        expect(valuesIn(text)).toEqual(VALUES);
        expect(texts(readLayout(text).clues)).toEqual(CLUES);
      }),
    );
  });
});

describe('questions', () => {
  test.each([
    'Can you work out who has which pet?',
    'Using the clues, can you determine the owners?',
    'Can you match each of Ann, Bob and Cy to a pet?',
    'Give your answer in one word.',
  ])('%j is part of the story', (task) => {
    for (const text of [`They met. ${task}\n${HEAD}${CLUES[0]}`, `They met.\n${HEAD}${CLUES[0]}\n${task}`]) {
      expect(readLayout(text)).toMatchObject({
        story: `They met. ${task}`,
        clues: [{ text: CLUES[0] }],
        questions: [],
      });
    }
  });

  test.each([
    ['Can you find who has the dog?', 'Can you find who has the dog?'],
    ['Can you tell who is first?', 'Can you tell who is first?'],
    ['The question is: Who has the dog?', 'Who has the dog?'],
    ['Answer this question:\nWho has the dog? Put your answer in bold.', 'Who has the dog?'],
  ])('%j asks something', (ending, text) => {
    const layout = readLayout(`${HEAD}- ann has the cat\n${ending}`);
    expect([texts(layout.clues), texts(layout.questions)]).toEqual([['ann has the cat'], [text]]);
  });
});

describe('faults', () => {
  const many = (count, make, separator) => Array.from({ length: count }, (_, at) => make(at)).join(separator);

  test.each([
    ['the puzzle is empty', '\ufeff \n\n'],
    ['no categories found', 'Ann has the cat.'],
    ['line 2: "Pet cat, dog" looks like a category', 'Name: Ann, Bob\nPet cat, dog\nAnn is first.'],
    ['line 3: "Pet = cat, dog, fish" looks like', 'Name: Ann, Bob, Cy\n\nPet = cat, dog, fish\nClues:\nAnn is first.'],
    ['line 1: "Pet; cat, dog, fish" looks like', 'Pet; cat, dog, fish\nName: Ann, Bob, Cy\nAnn is first.'],
    ['line 2: category "Pet" has only one value', 'Name: Ann, Bob\nPet: cat dog\nAnn is first.'],
    ['line 3: categories of unequal length: "Hat" has 2 values, but "Name" has 3', `${HEAD}Hat: red, tan`],
    ['line 4: categories of unequal length', `${HEAD}\nHat: red, tan\n\nAnn has the cat.`],
    ['line 1: categories of unequal length', `Hat: red, tan\n${HEAD}`],
    ['line 3: category "Hat" has only one value', `${HEAD}Hat: red tan grey`],
    ['line 3: category "Hat" has no values', `${HEAD}Hat:\nAge: 1, 2, 3`],
    ['line 1: category "Name" has only one value', 'Name: Ann\nPet: cat'],
    ['line 3: category "Hat" has an empty value', `${HEAD}Hat: red,, tan`],
    ['line 3: category "Tea" has a repeated value, "MATE"', `${HEAD}Tea: maté, chai, MATE`],
    ['line 3: category "PET" is repeated from line 2', `${HEAD}PET: ant, bee, fly`],
    ['has 31 values; the limit is 30', `x: ${many(31, (at) => `v${at}`, ', ')}`],
    ['31 categories; the limit is 30', many(31, (at) => `c${at}: a${at}, b${at}`, '\n')],
    ['5000 categories; the limit is 30', many(5000, (at) => `c${at}: a, b`, '\n')],
    ['2001 clues; the limit is 2000', HEAD + many(2001, () => CLUES[0], '\n')],
    [
      'line 3: category "Hat" has a value of more than the limit of 10000',
      `${HEAD}Hat: red; tan; x and\n${many(3, () => `${'y'.repeat(5000)} and`, '\n')}\nz`,
    ],
    ['line 3: a letter has more than the limit of 30 accents', `${HEAD}e${'\u0301\u0316'.repeat(200_000)}`],
    ['the limit is 500000', 'x'.repeat(500_001)],
    ['line 3: the line has 10001 characters', HEAD + 'x'.repeat(10_001)],
  ])('%s', (message, text) => {
    expect(() => readLayout(text)).toThrow(message);
  });

  test('any text is laid out or refused', () => {
    const piece = fc.constantFrom(HEAD, 'Clues', ':', ',', ' ', '\n', '1.', '-', '"', '`', '?', 'and', 'Ann', '.');
    fc.assert(
      fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
        try {
          readLayout(pieces.join(''));
        } catch (error) {
          expect(error).toBeInstanceOf(UnreadablePuzzle);
        }
      }),
    );
  });
});

describe('rarer layouts', () => {
  test.each([
    ['an indent', '1. Ann sings.\n   She has the cat.', ['Ann sings. She has the cat.']],
    ['a later number', '1. Ann sings.\nSo does Cy.\n2. Bob hums.', ['Ann sings. So does Cy.', 'Bob hums.']],
    [
      'a small letter',
      'Ann is the neighbour\nwith the cat.\nBob hums.',
      ['Ann is the neighbour with the cat.', 'Bob hums.'],
    ],
    [
      'a preposition',
      'Ann shares a garden with\nBob and his dog.\nCy hums.',
      ['Ann shares a garden with Bob and his dog.', 'Cy hums.'],
    ],
    [
      'a short end',
      'Ann really likes\nBob.\nCy has a very large dog.',
      ['Ann really likes Bob.', 'Cy has a very large dog.'],
    ],
  ])('%s shows that a clue goes on', (_sign, written, clues) => {
    expect(texts(readLayout(`${HEAD}\n${written}`).clues)).toEqual(clues);
  });

  test('a heading stays apart from the clues that share its line', () => {
    expect(texts(readLayout(`${HEAD}\nClues: 1. ${CLUES[0]} 2. ${CLUES[1]}`).clues)).toEqual(CLUES);
  });

  test('a first line that runs on is no title', () => {
    expect(readLayout(`Three friends\nhave pets.\n\n${HEAD}`).title).toBeUndefined();
  });

  test('values may all end in a stop', () => {
    expect(valuesIn(`${HEAD}Height: 3 ft., 4 ft., 5 ft.`)[2]).toEqual(['3 ft.', '4 ft.', '5 ft.']);
  });

  test('a stop inside a value ends no clue', () => {
    const clue = 'Ann works at Yum! Foods.';
    expect(texts(readLayout(`${HEAD}Firm: Yum! Foods, Acme, Zenith\n\n${clue}`).clues)).toEqual([clue]);
  });

  test.each([
    'Their drinks are tea, milk and cola.',
    'Each has a different drink (tea, milk & cola).',
    'One has tea and another has milk and the third has cola.',
  ])('%j adds a category to the category lines', (story) => {
    expect(valuesIn(`${story}\n\n${HEAD}\n1. Ann has tea.`)).toEqual([['tea', 'milk', 'cola'], ...VALUES]);
  });
});
