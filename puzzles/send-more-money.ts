// Each letter is a different digit, no number starts with 0, and SEND + MORE = MONEY.
import { defrel, eq, fresh } from 'relato';
import { digits, distinct, equal, plus, range, within } from 'relato/fd';

export const sendMoreMoney = defrel<[number[], number[], number[]]>((send, more, money) =>
  fresh((S, E, N, D, M, O, R, Y) => [
    eq(send, [S, E, N, D]),
    eq(more, [M, O, R, E]),
    eq(money, [M, O, N, E, Y]),
    within([S, M], range(1, 9)),
    within([E, N, D, O, R, Y], range(0, 9)),
    distinct([S, E, N, D, M, O, R, Y]),
    equal(plus(digits([S, E, N, D]), digits([M, O, R, E])), digits([M, O, N, E, Y])),
  ]),
);
