import { absento, numbero, stringo, symbolo } from '../../constraints/index.js';
import { equation, FAIL, SUCCEED } from '../../kernel/goals.js';
import type { Goal } from '../../kernel/streams.js';
import { Variable } from '../../kernel/terms.js';
import { neq, type Relation } from '../../language/index.js';
import { fromTerm, toTerm } from '../../language/values.js';
import { bookRelations } from '../../relations/arithmetic/book.js';
import * as relations from '../../relations/index.js';
import type { BuiltinSpec } from '../procedures.js';
import { combinators } from './combinators.js';

/** A TypeScript relation takes the kernel's terms as they are. */
export function relation(usage: string, help: string, make: (...args: never[]) => Goal): BuiltinSpec {
  return { usage, help, conduct: 'builds', run: (args) => (make as Relation)(...args) };
}

export const goalConstants = { succeed: SUCCEED, '#s': SUCCEED, fail: FAIL, '#u': FAIL };

export const miniKanrenProcedures: BuiltinSpec[] = [
  relation('(== a b)', 'The two terms are equal.', equation),
  relation('(=/= a b)', 'The two terms differ, however their variables are bound later.', neq),
  relation('(symbolo x)', 'x is a symbol.', symbolo),
  relation('(numbero x)', 'x is a number.', numbero),
  relation('(stringo x)', 'x is a string.', stringo),
  relation('(absento a x)', 'a is not x, and appears nowhere inside it.', absento),
  ...combinators,
  // The first edition writes these two without brackets.
  { ...relation('(alwayso)', 'Succeeds without end.', relations.alwayso), goal: relations.alwayso() },
  { ...relation('(nevero)', 'Neither succeeds nor fails.', relations.nevero), goal: relations.nevero() },
  { usage: '(var? x)', help: 'Inside project: whether x is still unbound.', run: ([x]) => x instanceof Variable },

  relation('(conso head tail list)', 'list is head followed by tail.', relations.conso),
  relation('(caro list head)', 'list starts with head.', relations.caro),
  relation('(cdro list tail)', 'tail is list after its first item.', relations.cdro),
  relation('(nullo list)', 'list is empty.', relations.nullo),
  relation('(pairo x)', 'x has a head and a tail.', relations.pairo),
  relation('(listo x)', 'x is a proper list.', relations.listo),
  relation('(membero x list)', 'x is in list.', relations.membero),
  relation('(nonmembero x list)', 'x differs from every item of list.', relations.nonmembero),
  relation('(distincto list)', 'No two items of list are equal.', relations.distincto),
  relation('(appendo front back whole)', 'whole is front followed by back.', relations.appendo),
  relation('(rembero x list out)', 'out is list without its first x, if it has one.', relations.rembero),
  relation('(reverso list reversed)', 'Each list is the other backwards.', relations.reverso),
  relation('(permuteo list permuted)', 'The lists have the same items, in any order.', relations.permuteo),
  relation('(ntho index list x)', 'x is at index in list, counting from 0.', relations.ntho),
  relation('(lasto list x)', 'list ends with x.', relations.lasto),
  relation('(lefto a b list)', 'a is directly left of b in list.', relations.lefto),
  relation('(nexto a b list)', 'a and b are neighbours in list.', relations.nexto),
  relation('(beforeo a b list)', 'a is anywhere left of b in list.', relations.beforeo),

  relation('(pluso n m sum)', 'n + m = sum, on lists of bits: see build-num.', relations.pluso),
  relation('(minuso n m difference)', 'n - m = difference, on lists of bits.', relations.minuso),
  relation('(*o n m product)', 'n × m = product, on lists of bits.', relations.timeso),
  relation('(/o n m quotient remainder)', 'n = m × quotient + remainder, and remainder < m.', relations.divo),
  relation('(<o n m)', 'n < m, on lists of bits.', relations.lto),
  relation('(<=o n m)', 'n ≤ m, on lists of bits.', relations.leo),
  relation('(logo n base power remainder)', 'n = base ^ power + remainder.', relations.logo),
  relation('(expo base power n)', 'base ^ power = n, on lists of bits.', relations.expo),
  relation('(poso n)', 'n > 0, on lists of bits.', relations.poso),
  relation('(zeroo n)', 'n = 0, on lists of bits.', relations.zeroo),
  ...Object.entries(bookRelations).map(([name, make]) =>
    relation(
      `(${[name, ...'abcde'.slice(0, make.length)].join(' ')})`,
      "A part of The Reasoned Schemer's arithmetic.",
      make,
    ),
  ),
  {
    usage: '(build-num n)',
    help: 'A whole number as a list of bits, lowest first.',
    run: ([n]) => toTerm(relations.toBits(n as number)),
  },
  {
    usage: '(unbuild-num bits)',
    help: 'The number that a list of bits stands for.',
    run: ([bits]) => relations.fromBits(fromTerm(bits) as never),
  },
];
