// Place n queens on an n × n board so that none attacks another.
import { eq, fresh, type Goal, type Var } from 'relato';
import { minus, notEqual, plus, range, within } from 'relato/fd';

/** Two queens that are `gap` rows apart share no column and no diagonal. */
function safe(queen: Var<number>, other: Var<number>, gap: number): Goal[] {
  return [notEqual(queen, other), notEqual(queen, plus(other, gap)), notEqual(queen, minus(other, gap))];
}

/** `columns` lists the column of each row's queen, counting from 1. */
export function queens(n: number, columns: Var<number[]>): Goal {
  return fresh<number>(n, (board) => [
    eq(columns, board),
    within(board, range(1, n)),
    board.map((queen, row) => board.slice(row + 1).map((other, between) => safe(queen, other, between + 1))),
  ]);
}
