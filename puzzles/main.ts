import { showPuzzle, solvePuzzle } from 'relato/puzzle';
import { couch } from './couch.js';
import { einstein } from './einstein.js';
import { friends } from './friends.js';
import { zoo } from './zoo.js';

console.log([friends, couch, zoo, einstein].map((puzzle) => showPuzzle(solvePuzzle(puzzle))).join('\n\n\n'));
