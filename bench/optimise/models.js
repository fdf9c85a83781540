// Each problem for relato and in MiniZinc, with the same variables and constraints, and no advice on the search.
// `solve` gives the optimum, or the number of solutions.

import {
  atMost,
  circuit,
  distinct,
  element,
  equal,
  implies,
  label,
  less,
  maximize,
  minimize,
  minus,
  occurrences,
  range,
  sum,
  table,
  within,
} from '../../dist/fd/index.js';
import { eq, fresh, run, runAll } from '../../dist/index.js';
import { load } from '../common/puzzles.js';

const [{ jobShop: jobShopGoal }, { queens: queensGoal }] = await Promise.all(['job-shop', 'queens'].map(load));

const upTo = (count) => [...Array(count).keys()];
const matrix = (rows) => `array2d(0..${rows.length - 1}, 0..${rows[0].length - 1}, [${rows.flat()}])`;

export const jobShop = (jobs) => ({
  solve: () => minimize((end, starts) => jobShopGoal(jobs, end, starts))[0],
  model: `include "disjunctive.mzn";
    set of int: J = 0..${jobs.length - 1}; int: last = ${jobs[0].length - 1};
    array[J, 0..last] of int: machine = ${matrix(jobs.map((job) => job.map(({ machine }) => machine)))};
    array[J, 0..last] of int: time = ${matrix(jobs.map((job) => job.map(({ time }) => time)))};
    array[J, 0..last] of var 0..sum(time): start; var 0..sum(time): cost;
    constraint forall(j in J, t in 0..last)(start[j, t] + time[j, t] <= if t = last then cost else start[j, t + 1] endif);
    constraint forall(m in 0..max(machine))(disjunctive(
      [start[j, t] | j in J, t in 0..last where machine[j, t] = m], [time[j, t] | j in J, t in 0..last where machine[j, t] = m]));
    solve minimize cost;`,
});

export const knapsack = ({ weights, values, capacity }) => ({
  solve: () =>
    maximize((value) =>
      fresh(weights.length, (taken) => [
        within(taken, [0, 1]),
        atMost(sum(taken, weights), capacity),
        equal(value, sum(taken, values)),
      ]),
    ),
  model: `set of int: I = 1..${weights.length}; array[I] of var 0..1: taken;
    constraint sum(i in I)([${weights}][i] * taken[i]) <= ${capacity};
    var int: cost = sum(i in I)([${values}][i] * taken[i]);
    solve maximize cost;`,
});

/** Each row picks a column, at the price there. */
const picking = (prices, constrain, name) => ({
  solve: () =>
    minimize((cost) =>
      fresh(prices.length, (picks) => [
        within(picks, range(0, prices.length - 1)),
        constrain(picks),
        equal(cost, sum(picks.map((pick, row) => element(prices[row], pick)))),
      ]),
    ),
  model: `include "${name}.mzn";
    set of int: I = 1..${prices.length}; array[I, I] of int: price = array2d(I, I, [${prices.flat()}]);
    array[I] of var I: pick;
    constraint ${name}(pick);
    var int: cost = sum(i in I)(price[i, pick[i]]);
    solve minimize cost;`,
});

export const tour = (distances) => picking(distances, circuit, 'circuit');
export const assignment = (costs) => picking(costs, distinct, 'alldifferent');

export const configurator = ({ tables, rules }, count = 30, values = 6) => ({
  findsAll: true,
  solve: () =>
    runAll((all) =>
      fresh(count, (option) => [
        eq(all, option),
        within(option, range(0, values - 1)),
        tables.map(({ a, b, rows }) => table([option[a], option[b]], rows)),
        rules.map(({ a, is, b, mustBe }) => implies(equal(option[a], is), equal(option[b], mustBe))),
      ]),
    ).length,
  model: `include "table.mzn";
    array[0..${count - 1}] of var 0..${values - 1}: option;
    ${tables.map(({ a, b, rows }) => `constraint table([option[${a}], option[${b}]], [|${rows.join('|')}|]);`).join('\n')}
    ${rules.map(({ a, is, b, mustBe }) => `constraint option[${a}] = ${is} -> option[${b}] = ${mustBe};`).join('\n')}
    solve satisfy;`,
});

export const golomb = (count) => ({
  solve: () =>
    minimize((length) =>
      fresh(count, (marks) => [
        within(marks, range(0, count ** 2)),
        equal(marks[0], 0),
        marks.slice(1).map((mark, at) => less(marks[at], mark)),
        distinct(marks.flatMap((mark, at) => marks.slice(0, at).map((earlier) => minus(mark, earlier)))),
        equal(length, marks.at(-1)),
      ]),
    ),
  model: `include "alldifferent.mzn";
    int: n = ${count}; array[1..n] of var 0..n * n: mark;
    constraint mark[1] = 0 /\\ forall(i in 2..n)(mark[i - 1] < mark[i]);
    constraint alldifferent([mark[i] - mark[j] | i in 1..n, j in 1..i - 1]);
    var int: cost = mark[n];
    solve minimize cost;`,
});

export const magicSeries = (count) => ({
  findsAll: true,
  solve: () =>
    runAll((all) =>
      fresh(count, (items) => [
        eq(all, items),
        within(items, range(0, count - 1)),
        items.map((item, value) => equal(item, occurrences(items, value))),
        equal(sum(items), count),
        equal(sum(items, upTo(count)), count),
      ]),
    ).length,
  model: `include "count.mzn";
    int: n = ${count}; array[0..n - 1] of var 0..n - 1: item;
    constraint forall(i in 0..n - 1)(count(item, i, item[i]));
    constraint sum(item) = n /\\ sum(i in 0..n - 1)(i * item[i]) = n;
    solve satisfy;`,
});

export const queens = (count) => ({
  findsAll: true,
  solve: () => runAll((columns) => queensGoal(count, columns)).length,
  model: `int: n = ${count}; array[1..n] of var 1..n: q;
    constraint forall(i, j in 1..n where i < j)(q[i] != q[j] /\\ q[i] != q[j] + j - i /\\ q[i] != q[j] - j + i);
    solve satisfy;`,
});

/** A bit for each person, day and shift. `labelling` is the options of `label`, if it is to be used. */
export const rota = ({ staff, days, needed, most }, labelling) => ({
  solve: () =>
    run(1, (all) =>
      fresh(staff * days * 2, (bits) => {
        const works = (person, day, shift) => bits[2 * (person * days + day) + shift];
        const people = upTo(staff);
        return [
          eq(all, bits),
          within(bits, [0, 1]),
          upTo(days).map((day) =>
            needed.map((count, shift) => equal(sum(people.map((person) => works(person, day, shift))), count)),
          ),
          people.map((person) => [
            atMost(sum(bits.slice(2 * person * days, 2 * (person + 1) * days)), most),
            upTo(days).map((day) => atMost(sum([works(person, day, 0), works(person, day, 1)]), 1)),
            upTo(days - 1).map((day) => atMost(sum([works(person, day, 1), works(person, day + 1, 0)]), 1)),
          ]),
          labelling ? label(bits, labelling) : [],
        ];
      }),
    ).length,
  model: `set of int: P = 1..${staff}; int: days = ${days}; array[P, 1..days, 1..2] of var 0..1: works;
    constraint forall(d in 1..days, s in 1..2)(sum(works[.., d, s]) = [${needed}][s]);
    constraint forall(p in P)(sum(works[p, .., ..]) <= ${most});
    constraint forall(p in P, d in 1..days)(works[p, d, 1] + works[p, d, 2] <= 1);
    constraint forall(p in P, d in 2..days)(works[p, d - 1, 2] + works[p, d, 1] <= 1);
    solve ${labelling ? `:: int_search(array1d(works), first_fail, indomain_${labelling.value})` : ''} satisfy;`,
});
