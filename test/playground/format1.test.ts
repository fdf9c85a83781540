import { expect, test } from 'vitest';
import { atWrite, FakeStorage, listed, openTab } from './browser-storage.js';

const FORMAT_1 = {
  'relato.1.tab': 'puzzles',
  'relato.1.program': '(thé λ)\n',
  'relato.1.puzzle': 'clues',
  'relato.1.shelf.program': JSON.stringify(['older', '(thé λ)\n', 'newer']),
  'relato.1.shelf.puzzle': JSON.stringify(['older']),
};
const WHOLE = [
  ['(thé λ)\n', 'newer', 'older'],
  ['clues', 'older'],
];
/** A document and a mark for each text. */
const WRITES = Array.from({ length: 10 }, (_, number) => number);

const both = (tab) => [listed(tab, 'program'), listed(tab, 'puzzle')];

test('every text opens, the last on show first, and the old keys stay', () => {
  const shared = new FakeStorage(FORMAT_1);
  const tab = openTab(shared);
  expect([tab.shown, tab.current('program').text, tab.current('puzzle').text]).toEqual([
    'puzzle',
    '(thé λ)\n',
    'clues',
  ]);
  expect(both(tab)).toEqual(WHOLE);
  expect({ ...shared }).toMatchObject(FORMAT_1);
});

test('a text that was edited or erased does not come back', () => {
  const shared = new FakeStorage(FORMAT_1);
  const tab = openTab(shared);
  tab.edit('program', 'edited');
  tab.erase(tab.list('puzzle'));
  expect(both(openTab(shared))).toEqual([['edited', 'newer', 'older'], []]);
});

test('the marks that users already have are recognised', () => {
  expect(
    listed(
      openTab(new FakeStorage({ 'relato.1.program': 'old', 'relato.2.imported.v1-program-1ghkija-g4b0sz-3': '' })),
    ),
  ).toEqual([]);
});

test.each(WRITES)('an import cut off at write %i is finished by the next', (number) => {
  const shared = new FakeStorage(FORMAT_1);
  let left: FakeStorage;
  atWrite(shared, number, () => {
    left = new FakeStorage({ ...shared });
  });
  openTab(shared);
  expect(both(openTab(left))).toEqual(WHOLE);
});

test.each(WRITES)('a second tab that imports at write %i makes no duplicates', (number) => {
  const shared = new FakeStorage(FORMAT_1);
  atWrite(shared, number, () => openTab(shared));
  expect(both(openTab(shared))).toEqual(WHOLE);
});

test.each(WRITES)('what a second tab imports and edits at write %i is not overwritten', (number) => {
  const shared = new FakeStorage(FORMAT_1);
  atWrite(shared, number, () => {
    const second = openTab(shared);
    for (const doc of second.list('program')) {
      second.open(doc);
      second.edit('program', `${doc.text}!`);
    }
  });
  expect(listed(openTab(shared))).toEqual(expect.arrayContaining(WHOLE[0].map((text) => `${text}!`)));
});

test('what an old page writes later is imported as well', () => {
  const shared = new FakeStorage(FORMAT_1);
  openTab(shared).edit('program', 'edited');
  shared.setItem('relato.1.program', 'later');
  shared.setItem('relato.1.shelf.program', JSON.stringify(['older', 'shelved later']));
  expect(listed(openTab(shared))).toEqual(['edited', 'later', 'newer', 'older', 'shelved later']);
});

test.each([
  ['["cut sh', ['["cut sh']],
  ['["text",{"odd":1}]', ['text', '{"odd":1}']],
])('the damaged shelf %s is offered as it is', (shelf, texts) => {
  const shared = new FakeStorage({ 'relato.1.shelf.program': shelf });
  expect(listed(openTab(shared))).toEqual(texts);
  expect(shared.getItem('relato.1.shelf.program')).toBe(shelf);
});

test('with no room to import, every text still opens, and stays in format 1', () => {
  const [shared, own] = [new FakeStorage(FORMAT_1), new FakeStorage()];
  shared.leaveRoomFor(0);
  expect(openTab(shared, own).current().text).toBe('clues');
  expect(both(openTab(shared, own))).toEqual(WHOLE);
  expect({ ...shared }).toEqual(FORMAT_1);
  shared.leaveRoomFor(Infinity);
  expect(both(openTab(shared, own))).toEqual(WHOLE);
});

test('imported keys give up their room when it is needed', () => {
  const large = 'large'.repeat(200);
  const shared = new FakeStorage({ 'relato.1.program': large });
  const tab = openTab(shared);
  shared.leaveRoomFor(0);
  tab.edit('puzzle', 'clues');
  expect(both(openTab(shared))).toEqual([[large], ['clues']]);
});
