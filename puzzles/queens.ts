// Place n queens on an n × n board so that none attacks another.
import { eq, fresh, type Goal, type Var } from 'relato';
import { distinct, minus, plus, range, within } from 'relato/fd';

/** `columns` lists the column of each row's queen, counting from 1. */
export function queens(n: number, columns: Var<number[]>): Goal {
  return fresh<number>(n, (board) => [
    eq(columns, board),
    within(board, range(1, n)),
    distinct(board),
    distinct(board.map((column, row) => plus(column, row))),
    distinct(board.map((column, row) => minus(column, row))),
  ]);
}
