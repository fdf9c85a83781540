import type { Cause } from '../causes.js';
import type { FailedClause, Failure } from '../failure.js';
import type { ShownGoal } from '../values.js';
import { clauseName, line, type ReportLine, STOPPED } from './lines.js';
import type { Writer } from './writer.js';

const CALLERS_SHOWN = 2;
/** The headings, the call, and the notes on what is left out. */
const OTHER_LINES = 5;

const VERDICTS: Record<ShownGoal['kind'], string> = {
  call: 'has no answer',
  tabled: 'has no answer',
  fact: 'matches no row',
  equation: 'fails',
  constraint: 'fails',
};

function reasonOf(cause: Cause, write: Writer): string {
  if (cause.kind === 'false') return '';
  if (cause.kind === 'constraint') {
    const isVague = cause.broken !== undefined || cause.constraints.length === 0;
    return isVague ? 'a constraint breaks' : `it goes against ${write.constraints(cause.constraints)}`;
  }
  const [left, right] = [write.value(cause.left), write.value(cause.right)];
  if (cause.kind === 'clash') return `${left} is not ${right}`;
  return `the occurs check forbids ${left} to be ${right}, which contains it`;
}

/** The other goal that has a part in a failure. */
function accompliceOf(cause: Cause, write: Writer, depth: number): ReportLine[] {
  if (cause.kind === 'constraint' && cause.broken !== undefined)
    return [line(`it would make ${write.goal(cause.broken)} false`, depth, cause.broken.place)];
  if (cause.kind !== 'clash' || cause.source === undefined) return [];
  const { value, goal, call } = cause.source;
  const within = call === undefined ? '' : `, in ${write.goal(call)}`;
  return [line(`${write.value(value)} came from ${write.written(goal)}${within}`, depth, goal.place)];
}

function clauseLines(
  { clause, goal, cause }: FailedClause,
  write: Writer,
  depth: number,
  isFirst: boolean,
): ReportLine[] {
  const label = clause.length === 0 ? '' : `${clauseName(clause)}: `;
  const text = goal.kind === 'equation' ? write.written(goal) : write.goal(goal);
  const reason = reasonOf(cause, write) || (goal.denied ? 'what it denies is true' : '');
  const link = goal.kind === 'call' || goal.kind === 'tabled' ? ': inside it, ' : ': ';
  return [
    line(`${label}${text} ${VERDICTS[goal.kind]}${reason && link + reason}`, depth, goal.place),
    ...(isFirst || write.isFull || cause.kind === 'constraint' ? accompliceOf(cause, write, depth + 1) : []),
  ];
}

function conflictLines(goals: Failure['goals'], write: Writer, room: number): ReportLine[] {
  const many = `These ${goals.length} goals of the query cannot hold together:`;
  const items = goals.map((goal) => [line(write.written(goal), 1, goal.place)]);
  return [
    line(goals.length === 1 ? 'This goal of the query has no answer:' : many),
    ...write.fitting(items, room, 'goal'),
  ];
}

/** A recursion shows once, and the outermost call is among the query's goals. */
function callerLines(calls: ShownGoal[], write: Writer): ReportLine[] {
  const isElsewhere = (caller: ShownGoal, at: number): boolean => caller.place !== calls[at].place;
  const callers = write.isFull ? calls.slice(1) : calls.slice(1, -1).filter(isElsewhere).slice(0, CALLERS_SHOWN);
  return callers.map((caller) => line(`inside ${write.goal(caller)}`, 1, caller.place));
}

function uselessLines({ useless }: Failure, write: Writer): ReportLine[] {
  if (useless === undefined) return [];
  const heading = line(`On the way, a clause of ${useless.call.name} came close, but never held:`);
  return [heading, ...clauseLines(useless, write, 1, false)];
}

export function reportFailure(failure: Failure, write: Writer): ReportLine[] {
  const { outcome, goals, calls, clauses, isPartial } = failure;
  if (outcome !== 'none') return [outcome === 'answer' ? line('The query has an answer.') : STOPPED];
  const [call] = calls;
  const conflict = conflictLines(goals, write, write.room / (call === undefined ? 2 : 4));
  const others = [...callerLines(calls, write), ...uselessLines(failure, write)];
  const items = clauses.map((clause, at) => clauseLines(clause, write, call === undefined ? 1 : 2, at === 0));
  const failed = write.fitting(items, write.room - conflict.length - others.length - OTHER_LINES, 'clause');
  const isOnlyGoal = goals.length === 1 && clauses.length === 1 && goals[0].place === clauses[0].goal.place && !call;
  const heading = call
    ? [line('This call got furthest, and has no answer:'), line(write.goal(call), 1, call.place)]
    : [isOnlyGoal ? conflict[0] : line('The search got furthest here:')];
  const inside = clauses.length === 0 ? [] : [...heading, ...failed, ...others];
  const rest = isOnlyGoal ? [] : conflict;
  const { cause } = clauses[0] ?? {};
  const blamesRelation = call ?? failure.useless ?? (cause?.kind === 'clash' && cause.source?.call);
  return [
    ...(blamesRelation ? [...inside, ...rest] : [...rest, ...inside]),
    ...(isPartial ? [line('This account is partial: a limit stopped some of the searches for it.')] : []),
  ];
}
