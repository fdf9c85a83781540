import band from '../../../puzzles/text/band.txt';
import einstein from '../../../puzzles/text/einstein.txt';
import harbour from '../../../puzzles/text/harbour.txt';
import market from '../../../puzzles/text/market.txt';

const PETS = `Three friends have a pet and a drink each.

Name: Ada, Ben, Cleo
Pet: cat, dog, fish
Drink: coffee, milk, tea

1. Ada has the cat.
2. The dog owner drinks tea.
3. Ben does not drink milk.
`;

/** Each starts with its title. A newcomer sees the first. */
export const EXAMPLE_PUZZLES: readonly string[] = [
  einstein,
  band,
  harbour,
  market,
  `Too few clues\n\n${PETS}`,
  `Clues that contradict\n\n${PETS}4. Ada drinks tea.\n`,
];
