// The built-in settings. Each has enough topics and values for the largest puzzle, and no value twice.
import { AGE, type Topic, topic } from './topics.js';

/** How clues speak of rows that stand in a line: "lives" in the third "house". */
export interface LineWords {
  readonly verb: string;
  readonly place: string;
}

interface Theme {
  readonly title: string;
  /** Follows the number of rows. That of a line says "in a row", which is how a reader knows that order counts. */
  readonly story: string;
  /** What orders the rows. */
  readonly order: LineWords | Topic;
  /** Used before the personal topics. */
  readonly topics: readonly Topic[];
}

export const THEMES: readonly Theme[] = [
  {
    title: 'Lantern Street',
    story: 'friends live on Lantern Street, where their houses stand in a row.',
    order: { verb: 'lives', place: 'house' },
    topics: [
      topic(
        'Door',
        'the person with the % door',
        'has the % door',
        'black, blue, brown, green, grey, orange, pink, purple, red, white, yellow',
      ),
      topic(
        'Flower',
        'the person who grows %',
        'grows %',
        'asters, daffodils, dahlias, daisies, irises, lilies, orchids, peonies, poppies, sunflowers, tulips',
      ),
    ],
  },
  {
    title: 'A night at the pictures',
    story: 'friends sit in a row at the cinema, waiting for the lights to dim.',
    order: { verb: 'sits', place: 'seat' },
    topics: [
      topic(
        'Snack',
        'the person with the %',
        'eats the %',
        'almonds, crisps, fudge, grapes, liquorice, nachos, peanuts, popcorn, pretzels, raisins, toffee',
      ),
      topic(
        'Genre',
        'the lover of %',
        'loves %',
        'biopics, cartoons, comedies, documentaries, epics, musicals, mysteries, romances, satires, thrillers, westerns',
      ),
    ],
  },
  {
    title: 'The long table',
    story: 'guests at a wedding sit in a row along the top table.',
    order: { verb: 'sits', place: 'chair' },
    topics: [
      topic(
        'Dish',
        'the guest who orders the %',
        'orders the %',
        'curry, falafel, gnocchi, goulash, lasagne, omelette, paella, quiche, risotto, salmon, stew',
      ),
      topic(
        'Gift',
        'the guest with the %',
        'brings the %',
        'blanket, clock, hammock, kettle, lamp, mirror, quilt, rug, toaster, vase, wok',
      ),
    ],
  },
  {
    title: 'The flea market',
    story: 'bargain hunters each buy one thing at the flea market, and pay for it in cash.',
    order: topic(
      'Price',
      'the person with the % receipt',
      'pays %',
      '$15, $20, $25, $30, $35, $40, $45, $50, $55, $60, $65, $70',
      { less: 'pays % less than', more: 'pays % more than' },
    ),
    topics: [
      topic(
        'Purchase',
        'the buyer of the %',
        'buys the %',
        'atlas, barometer, birdcage, compass, easel, globe, gramophone, radio, sundial, telescope, typewriter',
      ),
      topic(
        'Bag',
        'the person with the %',
        'carries the %',
        'backpack, basket, briefcase, crate, hamper, holdall, pannier, sack, satchel, suitcase, tote',
      ),
    ],
  },
  {
    title: 'The morning tide',
    story: 'skippers sail out of the harbour one morning, each for an island of their own.',
    order: topic(
      'Departure',
      'the skipper with the % departure',
      'leaves at %',
      '7:00am, 7:15am, 7:30am, 7:45am, 8:00am, 8:15am, 8:30am, 8:45am, 9:00am, 9:15am, 9:30am, 9:45am',
      { less: 'leaves % before', more: 'leaves % after' },
    ),
    topics: [
      topic(
        'Boat',
        'the skipper of the %',
        'sails the %',
        'Albatross, Curlew, Dolphin, Gannet, Heron, Kestrel, Marlin, Osprey, Pelican, Puffin, Walrus',
      ),
      topic(
        'Island',
        'the skipper bound for %',
        'is bound for %',
        'Arran, Barra, Colonsay, Eigg, Gigha, Iona, Islay, Jura, Mull, Skye, Tiree',
      ),
    ],
  },
  {
    title: 'The family picnic',
    story: 'cousins meet in the park for their yearly picnic.',
    order: AGE,
    topics: [
      topic(
        'Pie',
        'the cousin with the % pie',
        'bakes the % pie',
        'apple, apricot, cherry, gooseberry, lime, mince, peach, pear, pecan, pumpkin, rhubarb',
      ),
      topic(
        'Transport',
        'the cousin who comes by %',
        'comes by %',
        'bicycle, bus, canoe, car, ferry, moped, scooter, skateboard, taxi, train, tram',
      ),
    ],
  },
  {
    title: 'A year of lectures',
    story: 'members of a village society each give one lecture this year.',
    order: topic(
      'Month',
      'the % speaker',
      'speaks in %',
      'January, February, March, April, May, June, July, August, September, October, November, December',
      { less: 'speaks % before', more: 'speaks % after' },
    ),
    topics: [
      topic(
        'Subject',
        'the expert on %',
        'lectures on %',
        'bees, castles, comets, ferns, fossils, glaciers, lighthouses, maps, owls, volcanoes, whales',
      ),
      topic(
        'Venue',
        'the lecturer at the %',
        'speaks at the %',
        'barn, chapel, gallery, inn, library, manor, mill, museum, pavilion, school, theatre',
      ),
    ],
  },
];
