import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type GridPuzzle, POSITION } from '../../../src/puzzle/grid/model.js';
import { factsOf } from '../../../src/puzzle/headings.js';
import { pageHtml } from '../../../src/puzzle/page/page.js';
import { staircaseHtml } from '../../../src/puzzle/page/staircase.js';

const captures = (html: string, pattern: RegExp) => [...html.matchAll(pattern)].map((match) => match[1]);
const textOf = (html: string) => html.replace(/<[^>]*>/g, '');

/** Each cell as a reader finds it: by the heading of its row and that of its column. */
function cellsOf(html: string) {
  const columns = captures(html, /<th scope="col"[^>]*>(.*?)<\/th>/g).map(textOf);
  return [...html.matchAll(/<th scope="row">(.*?)<\/th>(.*)/g)].flatMap(([, row, cells]) =>
    captures(cells, /<td(.*?)<\/td>/g).map((cell, at) => ({
      pair: [textOf(row), columns[at]].sort(),
      mark: captures(cell, /aria-label="(.*?)"/g)[0],
    })),
  );
}

const answerRows = (html: string) =>
  captures(html.slice(html.indexOf('<div class="answers"')), /<tr>(.*?)<\/tr>/g).map((row) =>
    captures(row, /<t[hd][^>]*>(.*?)<\/t[hd]>/g).join('|'),
  );

const puzzle: GridPuzzle = {
  categories: [
    { name: 'Name', values: ['Ann', 'Bob'] },
    { name: 'Age', values: ['40', '9'], amounts: [40, 9] },
  ],
  order: 'line',
  clues: [],
};
const solution = [
  [1, 1],
  [0, 0],
];
const blank = {
  puzzle,
  clues: ['First.', 'Second.', 'Third.'].map((text, at) => ({ label: `${5 * at + 2}`, text })),
  solutions: [],
};

describe('the staircase', () => {
  it('has one cell for each pair of values, marked as the solution says', () => {
    const shuffles = fc
      .integer({ min: 2, max: 5 })
      .chain((length) =>
        fc.array(fc.shuffledSubarray([...Array(length).keys()], { minLength: length }), { minLength: 2, maxLength: 5 }),
      );
    fc.assert(
      fc.property(shuffles, fc.constantFrom('line' as const, 'none' as const), (columns, order) => {
        const categories = columns.map((column, at) => ({
          name: `c${at}`,
          values: column.map((_, value) => `c${at}v${value}`),
        }));
        const rows = columns[0].map((_, row) => columns.map((column) => column[row]));
        const named = rows.map((row, place) => [`${place + 1}`, ...row.map((value, at) => `c${at}v${value}`)]);
        const shuffled = { categories, order, clues: [] };
        const cells = cellsOf(staircaseHtml(shuffled, factsOf(shuffled, rows)));
        const axes = columns.length + (order === 'line' ? 1 : 0);
        expect(cells).toHaveLength(((axes * (axes - 1)) / 2) * rows.length ** 2);
        expect(new Set(cells.map(({ pair }) => pair.join())).size).toBe(cells.length);
        expect(cells.map(({ mark }) => mark)).toEqual(
          cells.map(({ pair }) => (named.some((row) => pair.every((name) => row.includes(name))) ? 'yes' : 'no')),
        );
      }),
    );
  });

  it('takes a fact either way round', () => {
    const ann = { category: 0, value: 0 };
    const facts = [
      { a: ann, b: { category: POSITION, value: 1 }, same: true },
      { a: { category: 1, value: 1 }, b: ann, same: false },
    ];
    expect(cellsOf(staircaseHtml(puzzle, facts)).filter(({ mark }) => mark)).toEqual([
      { pair: ['2', 'Ann'], mark: 'yes' },
      { pair: ['9', 'Ann'], mark: 'no' },
    ]);
  });

  it('turns the names of categories rather than break their words', () => {
    const named = (name: string) =>
      staircaseHtml(
        { ...puzzle, order: 'none', categories: puzzle.categories.map((category) => ({ ...category, name })) },
        [],
      );
    expect(named('Nationality')).toContain('class="turned"');
    expect(named('Pet')).not.toContain('turned');
  });

  it('is left out when there is nothing to pair', () => {
    expect(staircaseHtml({ categories: [puzzle.categories[0]], order: 'none', clues: [] }, [])).toBe('');
  });
});

describe('the page', () => {
  const questions = [{ question: 'Who is first?', answer: 'the younger' }];

  it('gives nothing away when blank', () => {
    const html = pageHtml({ ...blank, questions });
    expect(html).toContain('Who is first?');
    expect(html).not.toMatch(/the younger|●|×/);
    expect(answerRows(html)).toEqual(['Position|Name|Age', '1||', '2||']);
  });

  it('fills in the grid, the table and the answers when solved', () => {
    const html = pageHtml({ ...blank, questions, solutions: [solution] });
    expect(html).toContain('the younger');
    expect(html.match(/●/g)).toHaveLength(6);
    expect(answerRows(html)).toEqual(['Position|Name|Age', '1|Bob|9', '2|Ann|40']);
  });

  it('lists the rows by the category that orders them', () => {
    const byAge = { ...blank, puzzle: { ...puzzle, order: 1 } };
    expect(answerRows(pageHtml(byAge))).toEqual(['Age|Name', '9|', '40|']);
    expect(answerRows(pageHtml({ ...byAge, solutions: [solution] }))).toEqual(['Age|Name', '9|Bob', '40|Ann']);
  });

  it('marks only the given facts, and shows each of several solutions', () => {
    const facts = factsOf(puzzle, solution).slice(0, 1);
    const html = pageHtml({ ...blank, solutions: [solution, [...solution].reverse()], facts });
    expect(html.match(/[●×]/g)).toEqual(['●']);
    expect(answerRows(html)).toEqual(expect.arrayContaining(['1|Bob|9', '1|Ann|40']));
  });

  it('highlights the clues in conflict, under their own numbers', () => {
    const html = pageHtml({ ...blank, conflict: [1, 3] });
    expect(captures(html, /<li class="conflict">(.*?) <strong>/g).map(textOf)).toEqual(['2. First.', '12. Third.']);
  });

  it('runs and loads nothing', () => {
    expect(pageHtml({ ...blank, solutions: [solution] })).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
  });

  it('keeps text as text wherever it stands', () => {
    const pageOf = (text: string) =>
      pageHtml({
        title: text,
        story: text,
        verdict: text,
        clues: Array(2).fill({ label: text, text }),
        together: [[text, text, text]],
        conflict: [2],
        questions: [{ question: text, answer: text }],
        puzzle: { ...puzzle, order: 'none', categories: Array(3).fill({ name: text, values: [text] }) },
        solutions: [[[0, 0, 0]]],
      });
    const text = `<b a="'">&\u001b`;
    const plain = text.replace(/\S/g, 'z'); // The lengths of words decide the layout.
    expect(pageOf(text)).toBe(pageOf(plain).replaceAll(plain, '&lt;b a=&quot;&#39;&quot;&gt;&amp;\uFFFD'));
  });
});
