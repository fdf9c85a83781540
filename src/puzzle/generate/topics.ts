// The categories that suit any group of people, and the phrases in which clues speak of them.

/** In each phrase, `%` stands for a value. */
export interface Phrases {
  /** Names a row: "the % drinker". */
  readonly noun: string;
  /** Is said of a row, in the present tense: "drinks %". */
  readonly verb: string;
  /** For a scale. Here `%` stands for the difference, if one is given: "is % younger than". */
  readonly less?: string;
  readonly more?: string;
}

export type Comparisons = Pick<Phrases, 'less' | 'more'>;

export interface Topic extends Phrases {
  readonly name: string;
  /** In the order in which they are listed. */
  readonly values: readonly string[];
}

export function topic(name: string, noun: string, verb: string, values: string, scale?: Comparisons): Topic {
  return { name, noun, verb, values: values.split(', '), ...scale };
}

export const NAME = topic(
  'Name',
  '%',
  'is %',
  'Amara, Bruno, Chloe, Dmitri, Elena, Farid, Greta, Hugo, Imani, Jonas, Keiko, Liam, Mateo, Nadia, Oscar, Priya, Quentin, Rosa, Stefan, Tariq, Uma, Viktor, Wendy, Yusuf, Zoe',
);

export const AGE = topic('Age', 'the %-year-old', 'is % years old', '24, 27, 30, 33, 36, 39, 42, 45, 48, 51, 54, 57', {
  less: 'is % younger than',
  more: 'is % older than',
});

export const PERSONAL_TOPICS: readonly Topic[] = [
  topic(
    'Pet',
    'the % owner',
    'keeps the %',
    'canary, cat, dog, ferret, gecko, goldfish, hamster, parrot, pony, rabbit, tortoise',
  ),
  topic(
    'Drink',
    'the % drinker',
    'drinks %',
    'cider, cocoa, coffee, juice, kefir, lemonade, milk, soda, tea, water, wine',
  ),
  topic(
    'Instrument',
    'the % player',
    'plays the %',
    'banjo, cello, clarinet, flute, guitar, harp, oboe, piano, trumpet, tuba, violin',
  ),
  topic(
    'Job',
    'the %',
    'is the %',
    'architect, chemist, dentist, editor, judge, lawyer, nurse, pilot, plumber, tailor, teacher',
  ),
  topic(
    'Town',
    'the person from %',
    'comes from %',
    'Bergen, Cork, Dakar, Geneva, Hanoi, Kyoto, Lima, Naples, Perth, Quito, Seville',
  ),
  topic(
    'Sport',
    'the % fan',
    'watches %',
    'badminton, baseball, cricket, football, golf, hockey, judo, polo, rugby, snooker, tennis',
  ),
  topic(
    'Hobby',
    'the % enthusiast',
    'enjoys %',
    'archery, astronomy, calligraphy, chess, embroidery, juggling, knitting, origami, photography, pottery, yoga',
  ),
  topic(
    'Scarf',
    'the person in the % scarf',
    'wears the % scarf',
    'amber, beige, crimson, indigo, lilac, maroon, navy, scarlet, silver, teal, turquoise',
  ),
];
