import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atWrite, FakeStorage, listed, openTab } from './browser-storage.js';

function storageWith(text) {
  const shared = new FakeStorage();
  openTab(shared).edit('program', text);
  return shared;
}

test('examples and blank documents are stored only once edited', () => {
  const shared = new FakeStorage();
  const tab = openTab(shared);
  tab.openBlank('program');
  tab.openExample('program', 'example');
  expect(shared.length).toBe(0);
  tab.edit('program', 'example!');
  tab.edit('program', 'example!!');
  expect(listed(openTab(shared))).toEqual(['example!!']);
});

test('marks stay with their document, through edits and reloads, and other tabs follow them', () => {
  const [shared, own] = [new FakeStorage(), new FakeStorage()];
  const tab = openTab(shared, own);
  tab.mark(['first']);
  const other = openTab(shared);
  tab.mark(['second']);
  other.refresh();
  expect(other.current('puzzle').marks).toEqual(['second']);
  tab.edit('puzzle', 'edited');
  expect(openTab(shared, own).current('puzzle')).toMatchObject({ text: 'edited', marks: ['second'] });
  tab.openExample('puzzle', 'another');
  expect(tab.current('puzzle').marks).toBeUndefined();
  expect(listed(tab, 'puzzle')).toEqual(['edited']);
});

test('a text received twice is listed once, and again after it has been edited', () => {
  const tab = openTab(new FakeStorage());
  tab.receive('program', 'theirs', 'Link');
  tab.receive('program', 'theirs', 'Link');
  tab.edit('program', 'edited');
  tab.receive('program', 'theirs', 'Link');
  expect(listed(tab)).toEqual(['edited', 'theirs']);
});

test("edits to a link to the user's own document leave that document alone", () => {
  const tab = openTab(storageWith('mine'));
  tab.receive('program', 'mine', 'Link');
  expect(listed(tab)).toEqual(['mine']);
  tab.edit('program', 'edited');
  expect(listed(tab)).toEqual(['edited', 'mine']);
});

test.each([0, 1])('a save by another tab, before step %i of this one, loses neither text', (step) => {
  const shared = storageWith('start');
  const [one, two] = [openTab(shared), openTab(shared)];
  atWrite(shared, step, () => two.edit('program', 'two'));
  one.edit('program', 'one');
  expect(listed(openTab(shared))).toEqual(['one', 'two']);
  one.edit('program', 'one more');
  two.edit('program', 'two more');
  expect(listed(openTab(shared))).toEqual(['one more', 'two more']);
});

test('a rename in another tab is followed, and makes no copy', () => {
  const shared = storageWith('start');
  const [one, two] = [openTab(shared), openTab(shared)];
  two.rename(two.current(), 'Named');
  one.edit('program', 'edited');
  expect(two.list('program')).toMatchObject([{ name: 'Named', text: 'edited' }]);
});

test('a reload moves on to the latest text, unless the one on show was typed in that tab', () => {
  const [shared, writer, reader] = [new FakeStorage(), new FakeStorage(), new FakeStorage()];
  openTab(shared, writer).edit('program', 'typed');
  openTab(shared, reader);
  openTab(shared).edit('program', 'typed over');
  expect(openTab(shared, reader).current().text).toBe('typed over');
  const reloaded = openTab(shared, writer);
  expect([reloaded.current().text, reloaded.standing()]).toEqual(['typed', 'changed']);
});

test('whatever three tabs do, a text goes only when a tab that shows it edits it', () => {
  const action = fc.constantFrom('edit', 'edit', 'example', 'link', 'open', 'delete', 'restore', 'rename', 'reload');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), action, fc.nat()), { size: 'medium' }), (steps) => {
      const shared = new FakeStorage();
      const own = [new FakeStorage(), new FakeStorage(), new FakeStorage()];
      const tabs = own.map((storage) => openTab(shared, storage));
      const expected = new Set();
      for (const [time, [at, name, pick]] of steps.entries()) {
        const [tab, text] = [tabs[at], `text ${time}`];
        const docs = tab.list('program');
        if (name === 'edit') expected.delete(tab.current().text);
        if (name === 'edit' || name === 'link') expected.add(text);
        if (name === 'edit') tab.edit('program', text);
        else if (name === 'link') tab.receive('program', text, 'Link');
        else if (name === 'example') tab.openExample('program', 'example');
        else if (name === 'reload') tabs[at] = openTab(shared, own[at]);
        else if (docs.length > 0) tab[name](docs[pick % docs.length], 'name');
      }
      const stored = openTab(shared).list('program');
      expect(stored.map(({ text }) => text)).toEqual(expect.arrayContaining([...expected]));
    }),
  );
});

test('fields that this page does not know are kept', () => {
  const shared = storageWith('start');
  const [key] = Object.keys(shared);
  shared[key] = JSON.stringify({ ...JSON.parse(shared[key]), search: { order: 'book' } });
  openTab(shared).edit('program', 'edited');
  expect(openTab(shared).current()).toMatchObject({ text: 'edited', search: { order: 'book' } });
});

test.each(['{"text":"half', 'null', '', '{"text":5}'])('the damaged value %j is listed and left as it is', (value) => {
  const shared = storageWith('start');
  const earlier = openTab(shared);
  const [key] = Object.keys(shared);
  shared[key] = value;
  const tab = openTab(shared);
  expect(tab.current().text).toBe('first program');
  tab.open(tab.list('program')[0]);
  expect(tab.current().text).toBe(value);
  tab.edit('program', 'mended');
  earlier.edit('program', 'went on');
  expect(shared[key]).toBe(value);
  expect(listed(tab)).toEqual([value, 'mended', 'went on'].sort());
});

test.each(['{', 'null', '{"shown":"program","open":{},"unsaved":[]}'])(
  'a tab whose own record is %s starts',
  (value) => {
    expect(openTab(storageWith('mine'), new FakeStorage({ 'relato.2.desk': value })).current().text).toBe('mine');
  },
);

test('work that does not fit outlasts a switch and a reload, and is saved once there is room', () => {
  const [shared, own] = [storageWith('large'.repeat(100)), new FakeStorage()];
  shared.leaveRoomFor(0);
  const tab = openTab(shared, own);
  tab.openBlank('program');
  tab.edit('program', 'small');
  tab.openExample('program', 'example');
  const reloaded = openTab(shared, own);
  expect(reloaded.hasUnsaved).toBe(true);
  reloaded.delete(reloaded.list('program').find(({ text }) => text !== 'small'));
  reloaded.erase(reloaded.list('program').filter(({ deleted }) => deleted));
  expect(reloaded.hasUnsaved).toBe(false);
  expect(listed(openTab(shared))).toEqual(['small']);
});

test('with no storage at all, documents last as long as the page', () => {
  const tab = openTab(null, null);
  tab.edit('program', 'one');
  tab.openBlank('program');
  tab.edit('program', 'two');
  expect([tab.isBlocked, tab.hasUnsaved, listed(tab)]).toEqual([true, true, ['one', 'two']]);
});
