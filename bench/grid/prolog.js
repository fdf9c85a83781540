// Writes puzzles for clpfd, with the same variables as relato's: the row of each value.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const MEASURE = fileURLToPath(new URL('./measure.pl', import.meta.url));

const rowOf = ({ category, value }) => (category < 0 ? String(value) : `R${category}_${value}`);

/** A clue as a constraint that can be reified. */
function constraintOf(clue, rowCount) {
  const [a, b, c, d] = [clue.a, clue.b, clue.c, clue.d].map((item) => item && rowOf(item));
  const inner = (part) => `(${constraintOf(part, rowCount)})`;
  switch (clue.kind) {
    case 'same':
      return `${a} #= ${b}`;
    case 'end':
      return `${a} in 0 \\/ ${rowCount - 1}`;
    case 'left':
      return clue.by === undefined ? `${a} #< ${b}` : `${a} + ${clue.by} #= ${b}`;
    case 'distance':
      return `abs(${a} - ${b}) #= ${clue.by}`;
    case 'between':
      return `(${b} #< ${a} #/\\ ${a} #< ${c}) #\\/ (${c} #< ${a} #/\\ ${a} #< ${b})`;
    case 'either':
      return `(${a} #= ${b}) #\\ (${a} #= ${c})`;
    case 'pairing':
      return `${a} #\\= ${b} #/\\ ((${a} #= ${c} #/\\ ${b} #= ${d}) #\\/ (${a} #= ${d} #/\\ ${b} #= ${c}))`;
    case 'different': {
      const rows = clue.items.map(rowOf);
      return rows.flatMap((row, at) => rows.slice(at + 1).map((other) => `${row} #\\= ${other}`)).join(' #/\\ ');
    }
    case 'not':
      return clue.clue.kind === 'same' ? `${rowOf(clue.clue.a)} #\\= ${rowOf(clue.clue.b)}` : `#\\ ${inner(clue.clue)}`;
    case 'and':
    case 'or':
      return clue.clues.map(inner).join(clue.kind === 'and' ? ' #/\\ ' : ' #\\/ ');
    case 'if':
      return `${inner(clue.clue)} #==> ${inner(clue.consequence)}`;
    default:
      throw new Error(`the benchmark has no clpfd form for a clue of the kind "${clue.kind}"`);
  }
}

/** Equalities come first, as in relato, and as plain unifications, which cost Prolog least. */
function clauseOf({ categories, clues }, number) {
  const rowCount = categories[0].values.length;
  const columns = categories.map(({ values }, category) => values.map((_name, value) => rowOf({ category, value })));
  const body = [
    ...clues.filter(({ kind }) => kind === 'same').map(({ a, b }) => `${rowOf(a)} = ${rowOf(b)}`),
    `Rows = [${columns.flat()}], Rows ins 0..${rowCount - 1}`,
    ...columns.map((column) => `call(Distinct, [${column}])`),
    ...clues.filter(({ kind }) => kind !== 'same').map((clue) => constraintOf(clue, rowCount)),
  ];
  return `puzzle(${number}, Distinct, Rows) :- ${body.join(', ')}.`;
}

export function writeProgram(path, puzzles) {
  writeFileSync(path, [':- use_module(library(clpfd)).', ...puzzles.map(clauseOf), ''].join('\n'));
}

/** Gives the milliseconds for all the puzzles, and each one's solutions as the rows of its values. */
export function runProgram(path, distinct) {
  const args = ['-O', '-g', `measure(${distinct})`, '-t', 'halt', MEASURE, path];
  const [ms, solutions] = JSON.parse(execFileSync('swipl', args, { encoding: 'utf8', maxBuffer: 2 ** 28 }));
  return { ms, solutions };
}
