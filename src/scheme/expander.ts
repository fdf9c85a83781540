import { NIL, Pair, UNDEFINED } from '../kernel/terms.js';
import type { Budget } from '../search/limits.js';
import { checkLimits } from '../search/nesting.js';
import { type Place, SchemeError, type Source } from './errors.js';
import type { Expression, Lambda, Native, Reference } from './expressions.js';
import type { Globals } from './globals.js';
import type { Value } from './procedures.js';
import { readAll } from './reader.js';
import { atomAt, listAt, type Syntax } from './syntax.js';

const MAX_CODE_DEPTH = 500;
const EXPRESSIONS_BETWEEN_CHECKS = 256;

const topLevelNames = new WeakMap<Source, Set<string | undefined>>();

export interface SpecialForm {
  /** Shown by `:help`, and when the form is misused. */
  readonly usage: string;
  readonly help: string;
  /** The fewest and the most operands. Any number, if left out. */
  readonly operands?: readonly [number, number];
  /** It defines the name that is, or starts, its first operand. */
  readonly defines?: true;
  /** Its name is free in other Schemes, so a procedure may use it for one that is defined further down the text. */
  readonly givesWay?: boolean;
  expand(operands: readonly Syntax[], scope: Scope, form: Syntax): Expression;
}

export function nameOf(syntax: Syntax | undefined): string | undefined {
  return typeof syntax?.value === 'symbol' ? Symbol.keyFor(syntax.value) : undefined;
}

/** `run5` and its like are all the form `runN`. */
export function formNamed(forms: Expansion['forms'], name: string): SpecialForm | undefined {
  return forms.get(/^run\d+$/.test(name) ? 'runN' : name);
}

/** In a query at a prompt each `_` is a variable of its own, under a name that no program has. */
export function blankName({ offset }: Place): string {
  return ` _${offset}`;
}

export function expectName(syntax: Syntax): string {
  const name = nameOf(syntax);
  if (name === undefined) throw new SchemeError('expected a name here', syntax);
  return name;
}

export function expectList(syntax: Syntax, what: string, fewest = 0, most = Infinity): readonly Syntax[] {
  const { items, tail } = syntax;
  if (items !== null && tail === null && items.length >= fewest && items.length <= most) return items;
  throw new SchemeError(`expected ${what} here`, syntax);
}

/** A value as code, with every part of it at one place. */
export function syntaxOf(datum: Value, place: Place, budget: Budget, depth = 0): Syntax {
  budget.charge();
  if (depth > MAX_CODE_DEPTH) throw new Error(`code is nested deeper than the limit of ${MAX_CODE_DEPTH}`);
  if (datum !== NIL && !(datum instanceof Pair)) return atomAt(place, datum);
  const items: Syntax[] = [];
  let rest: Value = datum;
  for (; rest instanceof Pair; rest = rest.tail) items.push(syntaxOf(rest.head, place, budget, depth + 1));
  return listAt(place, items, rest === NIL ? null : atomAt(place, rest));
}

export function constant(place: Place, value: Value): Expression {
  return { kind: 'constant', place, value };
}

export function native(place: Place, operands: readonly Expression[], evaluate: Native['evaluate']): Expression {
  return { kind: 'native', place, operands, evaluate };
}

export function sequence(place: Place, parts: readonly Expression[]): Expression {
  return parts.length > 1 ? { kind: 'sequence', place, parts } : (parts[0] ?? constant(place, UNDEFINED));
}

/** What the scopes of one top-level form share. */
export interface Expansion {
  readonly globals: Globals;
  readonly forms: ReadonlyMap<string, SpecialForm>;
  depth: number;
  /** How many expressions so far. */
  expanded: number;
  /** Told of each top-level name that is used other than as a procedure. */
  onOperand?(name: Syntax): void;
}

/** The names in sight at one place of a program; each scope becomes one `Environment`. It turns syntax into expressions. */
export class Scope {
  /** The names here that some `set!`, or a second definition, changes. */
  private readonly varying = new Set<string>();
  private readonly defined = new Set<string>();

  constructor(
    readonly expansion: Expansion,
    private readonly names: string[] = [],
    private readonly parent: Scope | null = null,
  ) {}

  /** Whether anything expanded so far changes a name of this scope. */
  get hasState(): boolean {
    return this.varying.size > 0 || this.defined.size > 0;
  }

  /** The scope inside a form that binds these names. */
  extend(binders: readonly Syntax[]): Scope {
    const names = new Set<string>();
    for (const binder of binders) {
      const name = expectName(binder);
      if (names.has(name)) throw new SchemeError(`${name} is bound twice here`, binder);
      names.add(name);
    }
    return new Scope(this.expansion, [...names], this);
  }

  resolve(name: string, place: Place, isDatum = false): Reference {
    let depth = 0;
    for (let scope: Scope | null = this; scope !== null; scope = scope.parent, depth++) {
      const index = scope.names.lastIndexOf(name);
      if (index >= 0) return { kind: 'local', place, name, depth, index, varying: scope.varying };
    }
    const { globals } = this.expansion;
    const explainMissing = (): string => globals.explainMissing(name, this.localNames(), isDatum);
    return { kind: 'global', place, global: globals.get(name), explainMissing };
  }

  /** Where a definition of the name goes: at the top level anywhere, in a body only among its own forms. */
  declare(binder: Syntax): Reference {
    const name = expectName(binder);
    if (this.parent === null) this.expansion.globals.get(name).claimed = true;
    else if (!this.names.includes(name)) throw new SchemeError('a definition cannot stand here', binder);
    else (this.defined.has(name) ? this.varying : this.defined).add(name);
    return this.resolve(name, binder);
  }

  /** The special form that a name means here, unless a binding hides it. */
  specialForm(syntax: Syntax | undefined): SpecialForm | undefined {
    const name = nameOf(syntax);
    const form = name === undefined ? undefined : formNamed(this.expansion.forms, name);
    if (name === undefined || form === undefined) return undefined;
    const reference = this.resolve(name, syntax as Syntax);
    if (reference.kind !== 'global' || reference.global.claimed) return undefined;
    return form.givesWay && this.parent !== null && this.isDefinedIn(reference.place.source, name) ? undefined : form;
  }

  private isDefinedIn(source: Source, name: string): boolean {
    let names = topLevelNames.get(source);
    if (names === undefined) {
      const definitions = readAll(source).filter(
        ({ items }) => this.expansion.forms.get(nameOf(items?.[0]) ?? '')?.defines,
      );
      names = new Set(definitions.map(({ items }) => nameOf(items?.[1]?.items?.[0] ?? items?.[1])));
      topLevelNames.set(source, names);
    }
    return names.has(name);
  }

  expand(syntax: Syntax, isOperator = false): Expression {
    if (++this.expansion.expanded % EXPRESSIONS_BETWEEN_CHECKS === 0) checkLimits();
    if (syntax.items !== null) return this.nested(syntax, () => this.expandList(syntax));
    const name = nameOf(syntax);
    if (name === undefined) return constant(syntax, syntax.value);
    if (name === '_' && this.localNames().includes(blankName(syntax))) return this.resolve(blankName(syntax), syntax);
    const form = this.specialForm(syntax);
    if (form !== undefined) throw new SchemeError(`${name} is syntax, not a value: write ${form.usage}`, syntax);
    const reference = this.resolve(name, syntax, !isOperator && this.parent !== null);
    if (reference.kind === 'global' && !isOperator) this.expansion.onOperand?.(syntax);
    return reference;
  }

  expandAll(forms: readonly Syntax[]): Expression[] {
    return forms.map((form) => this.expand(form));
  }

  /** Counts a level of nesting. */
  nested(place: Place, expand: () => Expression): Expression {
    if (++this.expansion.depth > MAX_CODE_DEPTH) {
      throw new SchemeError(`code is nested deeper than the limit of ${MAX_CODE_DEPTH}`, place);
    }
    const expression = expand();
    this.expansion.depth--;
    return expression;
  }

  /** Forms that may start with definitions, which are added to this scope. */
  body(place: Place, forms: readonly Syntax[]): Expression {
    for (const pending = [...forms]; pending.length > 0; ) {
      const [head, ...operands] = pending.pop()?.items ?? [];
      const form = this.specialForm(head);
      if (form !== undefined && nameOf(head) === 'begin') for (const operand of operands) pending.push(operand);
      if (!form?.defines || operands.length === 0) continue;
      const name = expectName(operands[0].items?.[0] ?? operands[0]);
      if (this.names.length > EXPRESSIONS_BETWEEN_CHECKS) checkLimits();
      if (!this.names.includes(name)) this.names.push(name);
    }
    return sequence(place, this.expandAll(forms));
  }

  lambda(place: Place, parameters: readonly Syntax[], rest: Syntax | null, body: (inner: Scope) => Expression): Lambda {
    const inner = this.extend(rest === null ? parameters : [...parameters, rest]);
    const shape = { required: parameters.length, variadic: rest !== null, body: body(inner) };
    return { kind: 'lambda', place, name: 'lambda', isRelation: false, ...shape, hasState: inner.hasState };
  }

  private expandList(syntax: Syntax): Expression {
    if (syntax.value === NIL) throw new SchemeError("() is not an expression: write '() for the empty list", syntax);
    const items = expectList(syntax, 'a call with no dot in it');
    const form = this.specialForm(items[0]);
    if (form === undefined)
      return { kind: 'call', place: syntax, parts: items.map((item, at) => this.expand(item, at === 0)) };
    const [fewest, most] = form.operands ?? [0, Infinity];
    if (items.length - 1 < fewest || items.length - 1 > most) {
      throw new SchemeError(`${nameOf(items[0])} is written ${form.usage}`, syntax);
    }
    return form.expand(items.slice(1), this, syntax);
  }

  private localNames(): string[] {
    return [...this.names, ...(this.parent?.localNames() ?? [])];
  }
}
