import { list, UNDEFINED } from '../../kernel/terms.js';
import { Vector } from '../objects.js';
import type { BuiltinSpec, Value } from '../procedures.js';
import { acts, asCount, asIntegerIn, asList, checkSize, noteSize, reads, refuse } from './arguments.js';

const itemsIn = (value: Value): Value[] => (value instanceof Vector ? value.items : refuse('a vector', value));

function indexIn(vector: Value, index: Value): number {
  const { length } = itemsIn(vector);
  return length === 0 ? refuse('a vector that is not empty', vector) : asIntegerIn(index, 0, length - 1, 'an index');
}

// A vector can change, and each new one differs from all others, so a plan cannot hold most of these as constants.
export const vectorProcedures: BuiltinSpec[] = [
  reads('(vector? value)', 'Whether the value is a vector.', ([value]) => value instanceof Vector),
  acts('(vector item …)', 'A new vector of the items. It unifies only with itself.', (items) => new Vector(items)),
  acts('(make-vector count [item])', 'A new vector of that many of the item, or of zeros.', ([count, item = 0]) => {
    checkSize('vector', asCount(count));
    return new Vector(new Array<Value>(asCount(count)).fill(item));
  }),
  reads('(vector-length vector)', 'The number of items in the vector.', ([vector]) => itemsIn(vector).length),
  acts(
    '(vector-ref vector index)',
    'The item at the index, counting from 0.',
    ([vector, index]) => itemsIn(vector)[indexIn(vector, index)],
  ),
  acts(
    '(vector-set! vector index item)',
    'Puts the item at the index. No search undoes that.',
    ([vector, index, item]) => {
      itemsIn(vector)[indexIn(vector, index)] = item;
      return UNDEFINED;
    },
  ),
  acts('(list->vector list)', 'A new vector of the items.', ([items]) => new Vector(asList(items))),
  acts('(vector->list vector)', 'A list of the items.', ([vector]) => {
    noteSize(itemsIn(vector).length);
    return list(itemsIn(vector));
  }),
];
