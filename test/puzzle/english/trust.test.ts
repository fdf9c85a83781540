// A clue is taken in silence only if every word is accounted for.
import fc from 'fast-check';
import { solveText } from 'relato/puzzle';
import { describe, expect, test } from 'vitest';
import { effort } from '../../support/effort.js';
import { reading, STREET } from './reading.js';

const silently = (wording) => ({ wording, assumptions: [] });
const PETS = 'Name: Ann, Bob, Eve\nPet: cat, dog, newt\n';

describe('a word that nothing accounts for', () => {
  test('is named in a warning', () => {
    const { status, warnings } = solveText(`${PETS}4. Ann grooms the cat.\n9. Bob has the dog.`);
    expect([status, warnings]).toEqual(['unique', ['line 3: clue 4 assumes that "grooms" changes nothing']]);
  });

  test.each([
    ['the story', { story: 'Each of them is grooming a pet.' }],
    ['another clue', { otherClues: ['Bob groomed the dog.'] }],
  ])('is accounted for by %s', (_name, puzzle) => {
    expect(reading('Ann grooms the cat.', puzzle)).toEqual(silently('Ann goes with cat.'));
  });

  test('is never passed over in silence, wherever it stands', () => {
    const clues = ['Ann keeps the cat', 'Bob is not next to the tea drinker', 'Eve is 10 years older than the vet'];
    const law = (clue, at, word) => {
      const { refusal, assumptions } = reading(clue.split(' ').toSpliced(at, 0, word).join(' '));
      expect(refusal ?? assumptions.join()).toMatch(refusal ? /Reword/ : word);
    };
    const words = fc.stringMatching(/^z[aeiou]q[a-m]{2,5}$/);
    fc.assert(fc.property(fc.constantFrom(...clues), fc.nat(8), words, law), { numRuns: effort(200, 1000) });
  });
});

describe('two people', () => {
  test.each([
    ['Ann visited the cat owner.', 'visited'],
    ['The cat owner visited Ann.', 'visited'],
    ['Ann sold a bike to the newt breeder.', 'sold a bike to'],
    ['Ann did not phone the baker.', 'did not phone'],
    ['Ann sits with the one who keeps the newt.', 'sits with'],
    ['Ann lives with the 20-year-old.', 'lives with'],
    ['Ann is 10 and likes the man who drinks tea.', 'and likes'],
    ['Neither Ann nor Bob taught the nurse.', 'taught'],
    ['Either Ann or Bob paid whoever drinks tea.', 'paid'],
    ['Ann is the aunt of the cat owner.', 'aunt'],
    ["Ann is the baker's godmother.", 'godmother'],
    ["Ann's dentist is the cat owner.", 'dentist'],
    ['Ann and the cat owner went to school together.', 'together'],
    ['Ann and the cat owner shared tea.', 'two people'],
    ["Ann's vet drinks tea.", 'two people'],
    ['Ann drinks tea and a boy has the cat.', 'boy'],
  ])('are not made one by %j', (text, named) => {
    expect(reading(text, { story: 'Four friends visit, phone and teach.' }).refusal).toContain(named);
  });

  test.each([
    [{ Trio: 'Zyx|Quill', Instrument: 'harp|oboe' }, 'Zyx admires the oboe player.', 'admires'],
    [{ 'First name': 'Zyx|Quill', 'Last name': 'Orm|Pike' }, 'Zyx called on Mr. Pike.', 'called on'],
    [{ Boat: 'Gull|Tern', Hull: 'red|blue' }, 'The Gull sailed with the red boat.', 'sailed with'],
  ])('or things are told apart in %j', (lists, text, named) => {
    expect(reading(text, { lists }).refusal).toContain(named);
  });

  test.each([
    ['Ann is the cat owner.', 'Ann goes with cat.'],
    ['Ann works as the baker.', 'Ann goes with baker.'],
    ['The cat belongs to Ann.', 'cat goes with Ann.'],
    ['Ann lives next to the house of the cat owner.', 'Ann is next to cat.'],
    ['Ann has a neighbor who keeps the cat.', 'Ann is next to cat.'],
    ['Ann and the cat owner live in neighbouring houses.', 'Ann is next to cat.'],
    ['Ann shares a wall with the cat owner.', 'Ann is next to cat.'],
    ['Ann has the cat, and the tea was made by Bob.', '[Ann goes with cat] and [tea goes with Bob].'],
  ])('are not seen in %j', (text, wording) => {
    expect(reading(text)).toEqual(silently(wording));
  });
});

test.each([
  ['Ann turned down the cider.', 'down'],
  ['Ann passed on the cider.', 'passed'],
  ['Ann decided against the cider.', 'against'],
  ['Ann gave the cat away.', 'away'],
  ['Ann forgot to buy tea.', 'forgot'],
  ['Ann wishes she had the cat.', 'wishes'],
  ['Ann plans to get the cat.', 'plans'],
  ['Ann may keep the cat.', 'may'],
  ['Ann kept the cat a decade ago.', 'ago'],
  ['Ann kept the cat as a child.', 'child'],
  ['Ann used to drink tea.', 'used'],
  ['Ann likes tea least.', 'least'],
  ['Ann is next to only Bob.', 'only'],
  ['Ann is too old for tea.', 'too'],
  ['Ann was going to drink tea.', 'going'],
  ['Ann does not always drink tea.', 'not always'],
  ['Ann prefers tea to milk.', 'to'],
  ['Ann has 10 cats.', '10'],
  ['Ann is closer to Bob than to Eve.', 'closer to Bob than'],
  ['Ann lives oposite the cat.', 'oposite'],
])('refuses %j', (text, word) => {
  expect(reading(text, { story: 'Each wears a hat.' }).refusal).toContain(`"${word}"`);
});

test('a wish is a plain link in a puzzle about wishes', () => {
  const story = 'They each want a different pet.';
  expect(reading('Ann hopes to get the cat.', { story })).toEqual(silently('Ann goes with cat.'));
});

test.each([
  ['Bob has no newt.', 'multiple', '"Bob has no newt." is in the story, so it is not taken as a clue'],
  ['All the clues are false.', 'unreadable', 'the story says that clues are false'],
  ['The houses are numbered from right to left.', 'unreadable', 'the story numbers them from the right'],
])('the story %j is not passed over', (story, status, warning) => {
  const result = solveText(`${story}\n${PETS}1. Ann is directly left of the dog.`);
  expect([result.status, result.warnings[0]]).toEqual([status, expect.stringContaining(warning)]);
});

describe('a slip in a word of logic', () => {
  test.each([
    ['Ann nevr drinks tea.', 'nevr', 'never', 'Ann does not go with tea.'],
    ["Ann was't the baker.", "was't", 'not', 'Ann does not go with baker.'],
    ['Ann dosent drink tea.', 'dosent', 'not', 'Ann does not go with tea.'],
    ['Ann has a neighour who drinks tea.', 'neighour', 'neighbour', 'Ann is next to tea.'],
    ['Ann is older then Bob.', 'then', 'than', 'Bob is less than Ann in Age.'],
    ['Ann is in the thrid house.', 'thrid', 'third', 'Ann is in position 3.'],
  ])('is mended in %j, with a warning', (text, slip, meant, wording) => {
    expect(reading(text)).toEqual({ wording, assumptions: [`takes "${slip}" for "${meant}"`] });
  });

  test.each(['loft', 'trailer'])('is not seen in %j', (word) => {
    expect(reading(`Ann drinks tea in the ${word}.`).assumptions).toEqual([`assumes that "${word}" changes nothing`]);
  });
});

describe('logic is not dropped', () => {
  test.each([
    ['Ann and Bob are not both next to Eve.', 'It is not true that [[Ann is next to Eve] and [Bob is next to Eve]].'],
    ['Ann does not have both the cat and tea.', 'It is not true that [[Ann goes with cat] and [Ann goes with tea]].'],
    ['Only Ann is next to Bob.', '[Ann is next to Bob] and [Eve is not next to Bob] and [Tom is not next to Bob].'],
    ["Ann's only neighbour is Bob.", '[Ann is next to Bob] and [Ann is at one end].'],
    ['Ann only drinks tea.', 'Ann goes with tea.'],
    ['Ann only drinks tea if she is 10.', 'If [Ann goes with tea] then [Ann goes with 10 (Age)].'],
    ['Ann is next to Bob or the vet.', '[Ann is next to Bob] or [Ann is next to vet].'],
    ['Ann is next to Bob or drinks tea.', '[Ann is next to Bob] or [Ann goes with tea].'],
    ['Ann is next to Bob and drinks tea.', '[Ann is next to Bob] and [Ann goes with tea].'],
    ['Ann does not like cats and dogs.', '[Ann does not go with cat] and [Ann does not go with dog].'],
    ['Ann has no cat and drinks tea.', '[Ann does not go with cat] and [Ann goes with tea].'],
    ['Ann is not the vet with the cat.', 'It is not true that [[Ann goes with vet] and [Ann goes with cat]].'],
    [
      'Ann and Bob are the vet and 10, in some order.',
      'Of Ann and Bob, one goes with vet and the other with 10 (Age).',
    ],
    ['Ann and the vet have different parity positions.', 'Ann and vet have different parity in position.'],
  ])('from %j', (text, wording) => {
    expect(reading(text)).toEqual(silently(wording));
  });

  test('at a round table', () => {
    const table = { story: 'They sit at a round table.' };
    expect(reading('Ann is next to Bob.', table).wording).toBe('[Ann is next to Bob] or [Ann is 3 places from Bob].');
    expect(reading('Ann sits opposite Bob.', table).wording).toBe('Ann is 2 places from Bob.');
    expect(reading('Ann is left of Bob.', table).refusal).toContain('circle');
  });

  test("a category's name, or a plain noun, is not the value that it spells", () => {
    const lists = { Name: 'Ann|Bob', Gift: 'flower|book', Flower: 'rose|lily', Job: 'driver|cook', Car: 'Audi|Fiat' };
    expect(reading("Ann's flower is the rose.", { lists }).wording).toBe('Ann goes with rose.');
    expect(reading('The Audi driver is Bob.', { lists }).wording).toBe('Audi goes with Bob.');
    expect(reading('Ann got the flower.', { lists }).wording).toBe('Ann goes with flower.');
  });
});

describe('a pronoun', () => {
  test.each([
    ['Ann is next to Bob. She has the cat.', 'Ann'],
    ['Ann is next to Bob. He has the cat.', 'Bob'],
    ['Ann is next to Bob, and his pet is the cat.', 'Bob'],
    ['Ann is next to Eve. The latter has the cat.', 'Eve'],
  ])('in %j means %s', (text, name) => {
    expect(reading(text).wording).toMatch(new RegExp(`^\\[Ann is next to \\w+\\] and \\[${name} goes with cat\\]\\.$`));
  });

  test('means the subject, with a warning, unless only the other solves the puzzle', () => {
    const solve = (last) => solveText(`${PETS}Ann is left of Eve. She has the cat.\nBob is first.\n${last}`);
    expect(solve('Bob has the dog.').warnings).toContain('line 3: clue 1 takes "She" to mean Ann');
    expect(solve('Ann has the dog.').warnings).toContain('line 3: clue 1 takes "She" to mean Eve');
  });

  test.each(['Ann is next to Bob. They have the cat.', 'Ann is next to Bob and has his cat.'])(
    '%j is refused',
    (text) => {
      expect(reading(text).refusal).toContain('not understood');
    },
  );
});

describe('a suggested rewording', () => {
  test.each([
    ['Ann hates the cat and tea.', ['Ann', 'cat', 'tea']],
    ['Ann, the vet, Bob and the cat hate it.', ['Ann', 'vet', 'Bob', 'cat']],
    ['Ann keeps the nwet.', ['Ann', 'newt']],
  ])('of %j keeps its values, and can be read', (text, values) => {
    const suggestions = [...reading(text).refusal.matchAll(/"([^"]*\.)"/g)].map(([, wording]) => wording);
    const listed = Object.values(STREET).join('|').split('|');
    expect(suggestions.length).toBeGreaterThan(1);
    for (const suggestion of suggestions) {
      expect(suggestion.match(/\w+/g).filter((word) => listed.includes(word))).toEqual(values);
      expect(reading(suggestion).assumptions).toEqual([]);
    }
  });

  test('offers the nearest name, and makes up none', () => {
    expect(reading('Anne keeps the cat.').refusal).toContain('Is "Anne" meant to be "Ann"?');
    expect(reading('Ann drinks coffee.').refusal).toMatch(/Reword it with two values as they are listed$/);
  });
});
