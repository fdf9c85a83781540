import { isRecord } from '../../language/values.js';
import type { Accomplice } from '../accomplices.js';
import type { Cause } from '../causes.js';
import type { FailedClause, Failure } from '../failure.js';
import type { ShownGoal } from '../values.js';
import { clauseName, line, type ReportLine } from './lines.js';
import { Writer } from './writer.js';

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

const QUOTED_COMMA = Symbol.for('unquote');

function hintFor(left: unknown, right: unknown): string | undefined {
  const both = [left, right];
  if (both.some((value) => (Array.isArray(value) ? value[0] : value) === QUOTED_COMMA))
    return "a comma needs ` in place of '";
  if (!isRecord(left) || !isRecord(right)) return undefined;
  const key = [...Object.keys(right), ...Object.keys(left)].find((each) => !(each in left && each in right));
  return `only one has the key ${JSON.stringify(key)}`;
}

function describeClash(left: unknown, right: unknown, write: Writer): string {
  const looksSame = write.value(left) === write.value(right);
  const [a, b] = [left, right].map((value) => (looksSame ? new Writer(write.notation, Infinity) : write).value(value));
  const hint = a === b ? 'such a value equals only itself' : hintFor(left, right);
  return `${a} is not ${b}${hint === undefined ? '' : ` (${hint})`}`;
}

function reasonOf(cause: Cause, write: Writer): string {
  if (cause.kind === 'false') return '';
  if (cause.kind === 'constraint') {
    if (cause.accomplices.length > 0) return 'it goes against an earlier constraint';
    return cause.constraints.length > 0
      ? `it goes against ${write.constraints(cause.constraints)}`
      : 'a constraint breaks';
  }
  if (cause.kind === 'clash') return describeClash(cause.left, cause.right, write);
  return `the occurs check forbids ${write.value(cause.left)} to be ${write.value(cause.right)}, which contains it`;
}

function describeAccomplice({ role, goal, value, call }: Accomplice, write: Writer): string {
  const within = call === undefined ? '' : `, in ${write.goal(call)}`;
  if (role === 'broken') return `it would make ${write.goal(goal)} false`;
  if (role === 'source') return `${write.value(value)} came from ${write.written(goal)}${within}`;
  const link = { constraint: 'the same variables are in', proof: 'it is true by', base: 'the call before it rests on' };
  return `${link[role]} ${write.written(goal)}${within}`;
}

function clauseLines(
  { clause, goal, cause }: FailedClause,
  write: Writer,
  depth: number,
  hasLeads: boolean,
): ReportLine[] {
  const label = clause.length === 0 ? '' : `${clauseName(clause)}: `;
  const text = goal.kind === 'equation' ? write.written(goal) : write.goal(goal);
  // A row may have matched, and then broken a constraint.
  const kind = goal.kind === 'fact' && cause.kind === 'constraint' ? 'call' : goal.kind;
  const verdict = text === 'fail' ? 'is reached' : VERDICTS[kind];
  const reason = reasonOf(cause, write) || (goal.denied ? 'what it denies is true' : '');
  const link = goal.kind === 'call' || goal.kind === 'tabled' ? ': inside it, ' : ': ';
  const accomplices = hasLeads || write.isFull || cause.kind === 'constraint' ? cause.accomplices : [];
  return [
    line(`${label}${text} ${verdict}${reason && link + reason}`, depth, goal.place),
    ...accomplices.map((each) => line(describeAccomplice(each, write), depth + 1, each.goal.place)),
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
  if (outcome !== 'none') return [outcome === 'answer' ? line('The query has an answer.') : write.stopped()];
  const [call] = calls;
  const conflict = conflictLines(goals, write, write.room / (call === undefined ? 2 : 4));
  const others = [...callerLines(calls, write), ...uselessLines(failure, write)];
  // A clause that never holds is a better lead than where a value that fits no row or test came from.
  const hasLeads = (at: number): boolean => at === 0 && !(failure.useless && clauses[0].cause.kind === 'false');
  const items = clauses.map((clause, at) => clauseLines(clause, write, call === undefined ? 1 : 2, hasLeads(at)));
  const failed = write.fitting(items, write.room - conflict.length - others.length - OTHER_LINES, 'clause');
  const isOnlyGoal = goals.length === 1 && clauses.length === 1 && goals[0].place === clauses[0].goal.place && !call;
  const heading = call
    ? [line('This call got furthest, and has no answer:'), line(write.goal(call), 1, call.place)]
    : [isOnlyGoal ? conflict[0] : line('The search got furthest here:')];
  const inside = clauses.length === 0 ? [] : [...heading, ...failed, ...others];
  const rest = isOnlyGoal ? [] : conflict;
  const blamesRelation = call ?? failure.useless ?? clauses[0]?.cause.accomplices[0]?.call;
  return [
    ...(blamesRelation ? [...inside, ...rest] : [...rest, ...inside]),
    ...(isPartial
      ? [line('This account is partial: a limit stopped a search for it, with the goals in their written order.')]
      : []),
  ];
}
