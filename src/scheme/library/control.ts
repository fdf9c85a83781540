// Procedures that steer evaluation. One whose name starts with a space is for the built-in macros.
import { itemsOf, Pair, UNDEFINED } from '../../kernel/terms.js';
import { counted } from '../../language/plural.js';
import type { Closure } from '../closure.js';
import { takes } from '../expressions.js';
import { Several, valuesOf } from '../objects.js';
import { Builtin, type BuiltinSpec, type Calls, TailCall, type Value } from '../procedures.js';
import { acts, asList, asProcedure, calling, refuse } from './arguments.js';

/** Lists that also count as several values: `partition` gives one, and two values in other Schemes. */
export const spreading = new WeakSet<Pair>();

function spread(value: Value): Value[] {
  if (value instanceof Several) return [...value.items];
  return value instanceof Pair && spreading.has(value) ? itemsOf(value) : [value];
}

interface Setting {
  value: Value;
  readonly convert: Value | undefined;
}

const settings = new WeakMap<object, Setting>();

function* converted({ convert }: Pick<Setting, 'convert'>, value: Value): Calls {
  return convert === undefined ? value : yield [convert, [value]];
}

function* makeParameter([initial, convert]: Value[]): Calls {
  const setting = { convert, value: yield* converted({ convert }, initial) };
  const parameter = new Builtin(
    calling('(parameter [value])', 'Its value; or gives it a new one.', function* ([value]) {
      if (value === undefined) return setting.value;
      setting.value = yield* converted(setting, value);
      return UNDEFINED;
    }),
  );
  settings.set(parameter, setting);
  return parameter;
}

function* parameterized([parameters, given, body]: Value[]): Calls {
  const changed = itemsOf(parameters).map((each) => settings.get(each as object) ?? refuse('a parameter', each));
  const values: Value[] = [];
  for (const [at, value] of itemsOf(given).entries()) values.push(yield* converted(changed[at], value));
  const before = changed.map(({ value }) => value);
  for (const [at, setting] of changed.entries()) setting.value = values[at];
  try {
    return yield [body, []];
  } finally {
    for (const [at, setting] of changed.entries()) setting.value = before[at];
  }
}

function byCount(clauses: Value[]): Value {
  const choose = (args: Value[]): Value => {
    const chosen = (clauses as Closure[]).find(({ lambda }) => takes(lambda, args.length));
    if (chosen === undefined) throw new Error(`no clause takes ${counted(args.length, 'argument')}`);
    return new TailCall(chosen, args);
  };
  return new Builtin(acts('(case-lambda argument …)', 'A procedure of several clauses.', choose));
}

export const controlProcedures: BuiltinSpec[] = [
  acts(
    '(apply procedure argument … list)',
    "Calls the procedure with the arguments and the list's items.",
    ([procedure, ...args]) => {
      const last = asList(args.pop() as Value);
      return new TailCall(procedure, args.concat(last));
    },
  ),
  acts('(values value …)', 'Several values at once, for let-values or call-with-values.', valuesOf),
  calling(
    '(call-with-values producer consumer)',
    "Calls the consumer with the producer's values.",
    function* ([producer, consumer]) {
      return new TailCall(consumer, spread(yield [producer, []]));
    },
  ),
  acts(
    '(call/cc procedure)',
    'Calls the procedure with another, which leaves this call at once. It cannot enter it again.',
    ([procedure]) => new TailCall(asProcedure(procedure), [], true),
  ),
  calling(
    '(make-parameter value [convert])',
    'A procedure that gives the value, or that of a parameterize.',
    makeParameter,
  ),
];

export const helperProcedures: Record<string, BuiltinSpec> = {
  ' by-count': acts('(case-lambda clause …)', '', byCount),
  ' parameterized': calling('(parameterize parameters values body)', '', parameterized),
};
