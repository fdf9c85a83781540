import { _ } from 'relato';
import { expect, test } from 'vitest';
import { isBuiltIn } from '../../src/debug/built-in.js';
import * as library from '../../src/relations/index.js';

const { everyo, ntho, toBits, fromBits, ...relations } = library;

test.each(Object.entries(relations))("%s is known as one of relato's own", (_name, relation) => {
  expect(isBuiltIn(relation(...Array(relation.length).fill(_)).definition, null)).toBe(true);
});
