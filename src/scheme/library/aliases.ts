import { type BuiltinSpec, nameIn } from '../procedures.js';

/** The names that other Schemes, books and papers have for the same procedure. */
const ALIASES: Record<string, string[] | undefined> = {
  'eqv?': ['eq?'],
  'cons*': ['list*'],
  cdr: ['rest'],
  'null?': ['empty?'],
  'list-head': ['take'],
  'list-tail': ['drop'],
  'remove-duplicates': ['delete-duplicates'],
  andmap: ['for-all', 'every'],
  ormap: ['exists', 'any'],
  remp: ['filter-not'],
  foldl: ['fold'],
  'fold-right': ['foldr'],
  sort: ['list-sort'],
  'number?': ['real?'],
  add1: ['1+'],
  sub1: ['1-', '-1+'],
  exact: ['inexact->exact'],
  inexact: ['exact->inexact'],
  error: ['errorf', 'assertion-violation'],
  find: ['findf'],
  memp: ['memf'],
  assp: ['assf'],
  'call/cc': ['call-with-current-continuation'],
  '+': ['fx+'],
  '-': ['fx-'],
  '=': ['fx=', 'fx=?'],
  '<': ['fx<', 'fx<?'],
  max: ['fxmax'],
  'even?': ['fxeven?'],
  absento: ['noo'],
  '==': ['≡', '==-check'],
  '=/=': ['≠'],
  pluso: ['+o'],
  minuso: ['-o'],
  '/o': ['÷o'],
  infd: ['domfd'],
  '=/=fd': ['!=fd'],
  plusfd: ['+fd'],
  minusfd: ['-fd'],
  timesfd: ['*fd'],
  distinctfd: ['all-difffd', 'all-diff/fd'],
};

export function withAliases(spec: BuiltinSpec): BuiltinSpec[] {
  const name = nameIn(spec.usage);
  const aliases = ALIASES[name] ?? [];
  return [name, ...aliases].map((each) => ({ ...spec, usage: spec.usage.replace(name, each), standardName: name }));
}
