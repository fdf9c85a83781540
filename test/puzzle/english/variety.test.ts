import { solveText } from 'relato/puzzle';
import { describe, expect, test } from 'vitest';
import { categoryOf } from '../../../src/puzzle/english/scales.js';
import { readingsOf } from './reading.js';

/** Every reading of a clue about Al, Bea, Cy, Di and the categories given, or the refusal. */
function read(lists, text, puzzle = {}) {
  const { readings, worded } = readingsOf(text, { ...puzzle, lists: { Name: 'Al|Bea|Cy|Di', ...lists } });
  return typeof readings === 'string' ? readings : worded(readings);
}

describe('amounts', () => {
  test.each([
    ['1/2 inch|3/4 inch|1 inch|1 1/4 inches', [0.5, 0.75, 1, 1.25]],
    ['7|7½|8', [7, 7.5, 8]],
    [`5'2"|5'10"|6'0"`, [62, 70, 72]],
    ['6 lb 2 oz|7 lb|90 oz', [98, 112, 90]],
    ['1 hour|1 hour 30 minutes|45 minutes', [1, 1.5, 0.75]],
    ['75 cents|$1.25|$.50', [75, 125, 50]],
    ['450 BC|20 B.C.|AD 30', [-450, -20, 30]],
    ['10:00pm|11:00pm|12:30am', [1320, 1380, 1470]],
    ['11:00|12:00|2:30', [660, 720, 870]],
    ['October|December|January', [9, 11, 12]],
    ['June|February|April', [5, 1, 3]],
    ['1/15/1970|1/4/1970|2/1/1970', [14, 3, 31]],
    ['3/5|4/6|5/7', undefined],
  ])('the order of %s', (values, amounts) => {
    expect(categoryOf('x', values.split('|')).amounts).toEqual(amounts);
  });

  test.each([
    ['Bolt', '1/2 inch|3/4 inch|1 inch|2 inches', 'Al is a quarter of an inch shorter than Bea', '0.25 inches'],
    ['Lap', '2:05|2:10|2:15|2:20', 'Al was 10 seconds faster than Bea', '10 seconds'],
    ['Time', '21 minutes|22 minutes|23 minutes|24 minutes', 'Al finished a minute ahead of Bea', '1 minute'],
    ['Time', '60 minutes|90 minutes|120 minutes|150 minutes', 'Bea took 1 more hour than Al', '1 hour'],
    ['Start', '9am|9:30am|10am|10:30am', 'Bea left an hour and a half after Al', '1.5 hours'],
    ['Start', '9am|9:30am|10am|10:30am', 'Al left 1 hour and 30 minutes prior to Bea', '90 minutes'],
    ['Made', '450 BC|400 BC|350 BC|300 BC', "Al's vase is a century older than Bea's", '1 century'],
    ['Age', '2|4|6|8', 'Bea is older than Al by 2 years', '2 years'],
    ['Age', '2|4|6|8', 'Al was born 2 years after Bea', '2 years'],
    ['Fare', '50p|£1|£2|£3', 'Bea paid 50p more than Al', '50 pennies'],
    ['Fare', '£1|£2|£3|£4', 'Bea paid £2 more than Al', '£2'],
    ['Rate', '$20|$25|$30|$35', 'Bea charges $5 an hour more than Al', '5 dollars'],
    ['Rate', '$20|$25|$30|$35', "Al's is more affordable than Bea's", ''],
    ['Points', '10|11|12|13', 'Bea scored a point more than Al', '1'],
    ['Floor', '1st|2nd|3rd|4th', 'Bea lives on the floor above Al', '1'],
    ['Grade', '3rd|4th|5th|6th', 'Bea is in a higher grade than Al', ''],
    ['Month', 'May|June|July|August', 'Al came in a month before Bea', ''],
    ['Weight', '5 lb|6 lb|7 lb|8 lb', 'Bea outweighs Al by 2 pounds', '2 pounds'],
  ])('%s of %s: %j', (name, values, text, by) => {
    const wording = `Al is ${by && `${by} `}less than Bea in ${name}.`;
    expect(read({ [name]: values }, text)).toBe(wording);
    expect(read({ [name]: values }, wording)).toBe(wording);
  });

  test('a length of stay is not taken for a date, nor a count for a year', () => {
    const trips = { Start: 'May 1|May 3|May 5|May 7', Stay: '2|4|6|8' };
    expect(read(trips, 'Bea stays 2 days longer than Al')).toBe('Al is 2 less than Bea in Stay.');
    const schools = { Fee: '5|6|7|8', Pupils: '1200|1400|1600|1800' };
    expect(read(schools, 'Bea has more pupils than Al')).toBe('Al is less than Bea in Pupils.');
  });

  test('a comparison that may run against its scale is tried both ways', () => {
    expect(read({ Joined: '1990|1995|2000|2005' }, 'Al has been a member 5 years longer than Bea')).toBe(
      'Bea is 5 less than Al in Joined. / Al is 5 less than Bea in Joined.',
    );
  });

  test.each([
    ['Al paid nearly $5 more than Bea', '"nearly"'],
    ['Al paid 5 times more than Bea', 'a ratio'],
    ['Al paid 10% more than Bea', 'a ratio'],
    ['Al came 2 days after Bea', 'differ by 2'],
  ])('refuses %j', (text, reason) => {
    expect(read({ Fee: '$5|$10|$15|$20', Month: 'May|June|July|August' }, text)).toContain(reason);
  });
});

describe('sentences', () => {
  const street = { Pet: 'cat|dog|eel|fox', Drink: 'tea|milk|cola|water' };

  test.each([
    ['Al is next to Bea, who does not drink tea.', '[Al is next to Bea] and [Bea does not go with tea].'],
    ['Al is just left of Bea, who is next to Cy.', '[Al is directly left of Bea] and [Bea is next to Cy].'],
    ['Al, who has no cat, drinks tea.', '[Al does not go with cat] and [Al goes with tea].'],
    ['Al has no cat, nor does Bea.', '[Al does not go with cat] and [Bea does not go with cat].'],
    ['Neither Al, Bea nor Cy has the cat.', 'Al, Bea, Cy and cat are all different.'],
    ['One of Al and the tea drinker has the cat.', 'cat goes with either Al or tea.'],
    ['Al or Bea has the cat.', 'cat goes with either Al or Bea.'],
    [
      'Between Al and Bea, one has tea and the other the cat.',
      'Of Al and Bea, one goes with tea and the other with cat.',
    ],
    ["The cat is directly to Al's left.", 'cat is directly left of Al.'],
    ["Al's right-hand neighbour has the cat.", 'Al is directly left of cat.'],
    ['Al is second to the left of Bea.', 'Al is 2 places left of Bea.'],
    ['Al is two lanes to the right of Bea.', 'Bea is 2 places left of Al.'],
    ['Al is right between Bea and Cy.', '[Al is somewhere between Bea and Cy] and [Bea is 2 places from Cy].'],
    ['There is a house between Al and Bea.', 'Al is 2 places from Bea.'],
    ['Al doesnt have the cat.', 'Al does not go with cat.'],
    ['Al ≠ cat', 'Al does not go with cat.'],
    ['Al has the same pet as the tea drinker.', 'Al goes with tea.'],
    ['Al looks after the cat.', 'Al goes with cat.'],
    ['Al bought the cat for his mother.', 'Al goes with cat.'],
    ['Al took the cat to the shopping center.', 'Al goes with cat.'],
    ["Al's tea will last all day.", 'Al goes with tea.'],
    ['There are four houses.', 'There are 4 rows.'],
  ])('reads %j', (text, wording) => {
    expect(read(street, text)).toBe(wording);
  });

  test.each([
    'Al, the cat owner and the tea drinker went out.',
    "Al's friend has the cat.",
    'Al lives upstairs from the cat.',
    'Al is allergic to the cat.',
    'Al gave up tea.',
    'Al is the same height as the tea drinker.',
    'There are five houses.',
  ])('refuses %j', (text) => {
    expect(read(street, text)).toContain('Reword');
  });

  test('a word of denial is a plain link if the puzzle is about it', () => {
    expect(read({ Allergies: 'nuts|eggs|soy|fish' }, 'Al is allergic to eggs.')).toBe('Al goes with eggs.');
    expect(read(street, 'Al hates tea.', { story: 'Each of them hates one drink.' })).toBe('Al goes with tea.');
  });
});

describe('values that look like other words', () => {
  test.each([
    [
      { Gate: 'A1|A2|B1|B2', Time: '1pm|2pm|3pm|4pm' },
      'Al left 1 hour before Bea.',
      'Al is 1 hour less than Bea in Time.',
    ],
    [{ Film: 'Seven|Up|Jaws|Heat', Age: '6|7|8|9' }, 'Al saw Seven.', 'Al goes with Seven (Film).'],
    [{ Aunt: 'Ora|Ina|Una|Eve', Pet: 'cat|dog|eel|fox' }, 'Al has a cat or a dog.', 'Al goes with either cat or dog.'],
    [{ Cake: 'half moon|star|ring|heart' }, 'Al baked a half moon.', 'Al goes with half moon.'],
    [{ Seat: '2|4|6|8' }, 'Al is in seat 2.', 'Al goes with 2 (Seat).'],
    [{ Lane: '1|2|3|4' }, 'Al is in lane one.', 'Al goes with 1 (Lane).'],
    [{ Role: 'first base|left field|pitcher|catcher' }, 'Al is the first baseman.', 'Al goes with first base.'],
    [{ Time: 'noon|1pm|2pm|3pm' }, "Al came at two o'clock.", 'Al goes with 2pm.'],
    [{ Age: '6|7|8|9' }, 'Al is the second oldest.', 'Al goes with 8 (Age).'],
    [
      { Pet: 'cat|dog|eel|fox', 'Animal to keep': 'cat|hen|pig|cow' },
      'Al is the cat keeper.',
      'Al goes with cat (Animal to keep).',
    ],
  ])('%j: %j', (lists, text, wording) => {
    expect(read(lists, text)).toBe(wording);
  });

  test('a name is not meant by the same word in lower case', () => {
    const lists = { Surname: 'Day|West|Lamb|Cole', Days: '1|2|3|4' };
    expect(read(lists, 'Al stayed 1 day more than Day.', { otherClues: ['West is not Bea.'] })).toBe(
      'Day is 1 day less than Al in Days.',
    );
  });

  test('a bare name is not in a category whose other names are always introduced', () => {
    const lists = { Child: 'Al|Tom|Una|Val', Pet: 'cat|dog|eel|fox' };
    const otherClues = ['The one whose child is Tom has the eel.', "Bea's child is Una."];
    expect(read(lists, 'Al has the cat.', { otherClues })).toBe('Al (Name) goes with cat.');
    expect(read(lists, 'Al has the cat.')).toBe('Al (Name) goes with cat. / Al (Child) goes with cat.');
  });
});

describe('whole puzzles', () => {
  test('clues may be pasted as one line', () => {
    const { status, readings } = solveText(
      'Name: Al, Bo, Cy\nPet: cat, dog, eel\nClues: 1. Al has the dog. 2. Bo has no eel.',
    );
    expect(status).toBe('unique');
    expect(readings.map(({ line, text }) => [line, text])).toEqual([
      [3, 'Al has the dog.'],
      [3, 'Bo has no eel.'],
    ]);
  });

  test('left and right follow the numbers of the seats', () => {
    const { solutions } = solveText(
      'Seat: 11, 12, 13\nName: Al, Bo, Cy\n1. There are three seats.\n2. Cy is two seats to the left of Al.',
    );
    expect(solutions).toEqual([
      [
        ['11', 'Cy'],
        ['12', 'Bo'],
        ['13', 'Al'],
      ],
    ]);
  });
});
