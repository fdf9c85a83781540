import { NIL } from '../kernel/terms.js';
import { checkLimits } from '../search/nesting.js';
import { isDefinedIn } from './definitions.js';
import { type Place, SchemeError } from './errors.js';
import { constant, type Expression, type Lambda, type Reference, sequence } from './expressions.js';
import { Global, type Globals } from './globals.js';
import { blankName, expectName, keyOf, nameOf, spellingOf } from './identifiers.js';
import { brief } from './printer.js';
import { expectList, MAX_CODE_DEPTH, type Syntax } from './syntax.js';

const EXPRESSIONS_BETWEEN_CHECKS = 256;
const MOST_ITEMS_FROM_MACROS = 2_000_000;
const TOO_DEEP = `code is nested deeper than the limit of ${MAX_CODE_DEPTH}`;
const ENDLESS = ': does the expansion of a macro never end?';

interface Described {
  /** Shown by `:help`, and when the form is misused. */
  readonly usage: string;
  readonly help: string;
  /** Its name is free in other Schemes, so a procedure may use it for one that is defined further down the text. */
  readonly givesWay?: boolean;
  /** Its name was free in a release. A use in a procedure that fails this test is a call, of one that is yet to come. */
  looksLike?(operands: readonly Syntax[]): boolean;
}

export interface SpecialForm extends Described {
  /** The fewest and the most operands. Any number, if left out. */
  readonly operands?: readonly [number, number];
  /** It defines the name that is, or starts, its first operand. */
  readonly defines?: true;
  expand(operands: readonly Syntax[], scope: Scope, form: Syntax): Expression;
  /** Where definitions can stand: the forms that take its place, and the scope that they are in. */
  splice?(operands: readonly Syntax[], scope: Scope, form: Syntax): [readonly Syntax[], Scope];
}

export interface Macro extends Described {
  rewrite(form: Syntax, scope: Scope): Syntax;
}

export type Form = SpecialForm | Macro;

/** `run5` and its like are all the form `runN`. */
export function formNamed(forms: Expansion['forms'], name: string): Form | undefined {
  return forms.get(/^run\d+$/.test(name) ? 'runN' : name);
}

/** What the scopes of one top-level form share. */
export interface Expansion {
  readonly globals: Globals;
  /** The built-in names as they were at the start, which is how the built-in macros see them. */
  readonly pristine: Globals;
  readonly forms: ReadonlyMap<string, Form>;
  depth: number;
  /** How many expressions so far. */
  expanded: number;
  /** How many items macros have made. */
  made: number;
  /** Told of each top-level name that is used other than as a procedure. */
  onOperand?(name: Syntax): void;
  /** Whether the value is a relation whose arguments are no goals. */
  takesTerms(value: Global['value']): boolean;
  /** Told of each body, `begin` and clause of a `cond`, once it is made. */
  inspect(expression: Expression): void;
}

/** A local variable: a place in the `Environment` of a scope. */
class Slot {
  constructor(
    readonly key: string,
    readonly scope: Scope,
    readonly index: number,
  ) {}
}

/** The names in sight at one place of a program. It turns syntax into expressions. */
export class Scope {
  private readonly meanings = new Map<string, Slot | Macro>();
  private slots = 0;
  /** The names here that some `set!`, or a second definition, changes. */
  private readonly varying = new Set<string>();
  private readonly defined = new Set<string>();
  /** Where its definitions go. Each scope that is its own holder becomes one `Environment`; the others have only macros. */
  private readonly holder: Scope;
  /** How many environments it is inside. */
  private readonly level: number;
  /** How many scopes it is inside. */
  private readonly height: number;

  constructor(
    readonly expansion: Expansion,
    private readonly parent: Scope | null = null,
    holder?: Scope,
  ) {
    this.holder = holder ?? this;
    this.height = parent === null ? 0 : parent.height + 1;
    this.level = holder?.level ?? (parent === null ? 0 : parent.level + 1);
  }

  /** Whether anything expanded so far changes a name of this scope. */
  get hasState(): boolean {
    return this.varying.size > 0 || this.defined.size > 0;
  }

  get isTopLevel(): boolean {
    return this.level === 0;
  }

  /** The scope inside a form that binds these names. */
  extend(binders: readonly Syntax[]): Scope {
    const inner = new Scope(this.expansion, this);
    for (const binder of binders) {
      if (inner.meanings.has(keyOf(binder))) throw new SchemeError(`${nameOf(binder)} is bound twice here`, binder);
      inner.reserve(binder);
    }
    return inner;
  }

  /** The scope inside `let-syntax`. */
  withMacros(place: Place, binders: readonly Syntax[], macroAt: (at: number, inner: Scope) => Macro): Scope {
    const inner = new Scope(this.expansion, this, this.holder);
    if (inner.height - inner.level > MAX_CODE_DEPTH) throw new SchemeError(`${TOO_DEEP}${ENDLESS}`, place);
    for (const [at, binder] of binders.entries()) inner.meanings.set(keyOf(binder), macroAt(at, inner));
    return inner;
  }

  defineMacro(binder: Syntax, macro: Macro): void {
    if (this.isTopLevel) this.expansion.globals.claim(keyOf(binder), macro);
    else this.holder.meanings.set(keyOf(binder), macro);
  }

  private reserve(binder: Syntax): void {
    const { holder } = this;
    const key = keyOf(binder);
    if (this.isTopLevel) this.expansion.globals.claim(key);
    else if (!(holder.meanings.get(key) instanceof Slot))
      holder.meanings.set(key, new Slot(key, holder, holder.slots++));
  }

  private find(name: Syntax): Slot | Macro | Global {
    const key = keyOf(name);
    for (let scope: Scope | null = this; scope !== null; scope = scope.parent) {
      const meaning = scope.meanings.get(key);
      if (meaning !== undefined) return meaning;
    }
    const { globals } = this.expansion;
    if (name.alias === undefined || globals.has(key)) return globals.get(key);
    return (name.alias.scope as Scope).find(name.alias.original);
  }

  /** Whether a datum here is a name that means what another does in its own scope. */
  meansSame(syntax: Syntax, elsewhere: Scope, other: Syntax): boolean {
    if (nameOf(syntax) === undefined) return false;
    const [own, others] = [this.find(syntax), elsewhere.find(other)];
    return own === others || (own instanceof Global && others instanceof Global && own.name === others.name);
  }

  /** Whether it is a word such as `else`, and not a local name that is spelt so. */
  isKeyword(syntax: Syntax | undefined, word: string): boolean {
    return nameOf(syntax) === word && this.find(syntax as Syntax) instanceof Global;
  }

  resolve(place: Syntax, isDatum = false): Reference {
    const meaning = this.find(place);
    if (meaning instanceof Slot) {
      const { key: name, scope, index } = meaning;
      return { kind: 'local', place, name, depth: this.level - scope.level, index, varying: scope.varying };
    }
    if (!(meaning instanceof Global) || meaning.macro)
      throw new SchemeError(`${nameOf(place)} is a macro, not a value`, place);
    const explainMissing = (): string => meaning.owner.explainMissing(meaning.name, this.localNames(), isDatum);
    return { kind: 'global', place, global: meaning, explainMissing };
  }

  /** Where a definition of the name goes: at the top level anywhere, in a body only among its own forms. */
  declare(binder: Syntax): Reference {
    const { holder } = this;
    const key = keyOf(binder);
    if (this.isTopLevel) this.reserve(binder);
    else if (!holder.meanings.has(key)) throw new SchemeError('a definition cannot stand here', binder);
    else (holder.defined.has(key) ? holder.varying : holder.defined).add(key);
    return holder.resolve(binder);
  }

  /** The special form or macro that a name means here. */
  specialForm(syntax: Syntax | undefined): Form | undefined {
    if (syntax === undefined || nameOf(syntax) === undefined) return undefined;
    const meaning = this.find(syntax);
    if (!(meaning instanceof Global)) return meaning instanceof Slot ? undefined : meaning;
    if (meaning.claimed) return meaning.macro as Macro | undefined;
    const { forms } = this.expansion;
    const form = formNamed(forms, meaning.name);
    const mayGiveWay = form?.givesWay && !this.isTopLevel && syntax.alias === undefined;
    return mayGiveWay && isDefinedIn(syntax.source, meaning.name, forms) ? undefined : form;
  }

  /** The special form or macro that a list is a use of. */
  private formOf({ items }: Syntax): Form | undefined {
    const form = this.specialForm(items?.[0]);
    return !this.isTopLevel && form?.looksLike?.(items?.slice(1) ?? []) === false ? undefined : form;
  }

  /** The form once it is no use of a macro. */
  rewritten(written: Syntax): Syntax {
    for (let syntax = written; ; ) {
      const form = this.formOf(syntax);
      if (form === undefined || !('rewrite' in form)) return syntax;
      this.countMade(1, syntax);
      syntax = form.rewrite(syntax, this);
    }
  }

  /** Counts what a use of a macro makes. */
  countMade(items: number, use: Syntax): void {
    const { expansion } = this;
    if ((expansion.made % EXPRESSIONS_BETWEEN_CHECKS) + items >= EXPRESSIONS_BETWEEN_CHECKS) checkLimits();
    expansion.made += items;
    if (expansion.made <= MOST_ITEMS_FROM_MACROS) return;
    const fault = `does not end, or is larger than the limit of ${MOST_ITEMS_FROM_MACROS} items`;
    throw new SchemeError(`the expansion of the macro ${nameOf(use.items?.[0])} ${fault}`, use);
  }

  expand(written: Syntax, isOperator = false): Expression {
    if (++this.expansion.expanded % EXPRESSIONS_BETWEEN_CHECKS === 0) checkLimits();
    const syntax = this.rewritten(written);
    if (syntax.items !== null) return this.nested(syntax, () => this.expandList(syntax));
    const name = nameOf(syntax);
    if (name === undefined) return constant(syntax, syntax.value);
    if (name === '_' && this.localNames().includes(blankName(syntax))) {
      return this.resolve({ ...syntax, value: Symbol.for(blankName(syntax)), alias: undefined });
    }
    const { onOperand } = this.expansion;
    const form = this.specialForm(syntax);
    if (form !== undefined && !(form.givesWay && onOperand) && !(form.looksLike && !this.isTopLevel)) {
      throw new SchemeError(`${name} is syntax, not a value: write ${form.usage}`, syntax);
    }
    const reference = this.resolve(syntax, !isOperator && !this.isTopLevel);
    if (reference.kind === 'global' && !isOperator && syntax.alias === undefined) onOperand?.(syntax);
    return reference;
  }

  expandAll(forms: readonly Syntax[]): Expression[] {
    return forms.map((form) => this.expand(form));
  }

  /** Counts a level of nesting. */
  nested<Result>(place: Place, expand: () => Result): Result {
    if (++this.expansion.depth > MAX_CODE_DEPTH) {
      const doubt = this.expansion.made > MAX_CODE_DEPTH ? ENDLESS : '';
      throw new SchemeError(TOO_DEEP + doubt, place);
    }
    const result = expand();
    this.expansion.depth--;
    return result;
  }

  /** Forms that may hold definitions. All those are found, and added to this scope, before any expression is expanded. */
  body(place: Place, forms: readonly Syntax[]): Expression {
    const found: [Syntax, Scope][] = [];
    const pending = forms.map((form): [Syntax, Scope] => [form, this]).reverse();
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
      if (++this.expansion.expanded % EXPRESSIONS_BETWEEN_CHECKS === 0) checkLimits();
      const [written, scope] = next;
      const syntax = scope.rewritten(written);
      const form = scope.formOf(syntax) as SpecialForm | undefined;
      const operands = form ? operandsFor(form, syntax) : [];
      if (form?.defines) scope.reserve(operands[0].items?.[0] ?? operands[0]);
      const [parts, inner] = form?.splice?.(operands, scope, syntax) ?? [];
      if (parts === undefined) found.push([syntax, scope]);
      else for (const part of parts.toReversed()) pending.push([part, inner as Scope]);
    }
    const expression = sequence(
      place,
      found.map(([syntax, scope]) => scope.expand(syntax)),
    );
    if (found.length > 1) this.expansion.inspect(expression);
    return expression;
  }

  lambda(place: Place, parameters: readonly Syntax[], rest: Syntax | null, body: (inner: Scope) => Expression): Lambda {
    const inner = this.extend(rest === null ? parameters : [...parameters, rest]);
    const shape = { required: parameters.length, variadic: rest !== null, body: body(inner) };
    return { kind: 'lambda', place, name: 'lambda', isRelation: false, ...shape, hasState: inner.hasState };
  }

  private expandList(syntax: Syntax): Expression {
    if (syntax.value === NIL) throw new SchemeError("() is not an expression: write '() for the empty list", syntax);
    const form = this.formOf(syntax) as SpecialForm | undefined;
    if (form !== undefined) return form.expand(operandsFor(form, syntax), this, syntax);
    const [head, ...operands] = expectList(syntax, 'a call with no dot in it');
    const operator = this.expand(head, true);
    try {
      return {
        kind: 'call',
        place: syntax,
        parts: [operator, ...operands.map((each) => this.operand(each, operator))],
      };
    } catch (error) {
      // The operands of a macro that is missing need not be expressions.
      const global = error instanceof SchemeError && operator.kind === 'global' ? operator.global : undefined;
      if (global === undefined || global.value !== undefined || global.claimed) throw error;
      if (global.owner.library.excuseFor(global.name) === undefined) throw error;
      throw new SchemeError(global.owner.explainMissing(expectName(head)), head);
    }
  }

  /** In `(appendo (a b) …)`, the unknown name `a` is likely to be the start of a list. */
  private operand(syntax: Syntax, operator: Expression): Expression {
    const expression = this.expand(syntax);
    let head = expression;
    while (head.kind === 'call') head = head.parts[0];
    if (head === expression || head.kind !== 'global' || operator.kind !== 'global') return expression;
    const { explainMissing } = head;
    const { takesTerms } = this.expansion;
    head.explainMissing = () =>
      explainMissing() +
      (takesTerms(operator.global.value) ? ` (a list needs a quote, as in '${brief(syntax.value)})` : '');
    return expression;
  }

  private localNames(): string[] {
    return [...[...this.meanings.keys()].map(spellingOf), ...(this.parent?.localNames() ?? [])];
  }
}

function operandsFor(form: SpecialForm, syntax: Syntax): readonly Syntax[] {
  const [head, ...operands] = expectList(syntax, 'a call with no dot in it');
  const [fewest, most] = form.operands ?? [0, Infinity];
  if (operands.length >= fewest && operands.length <= most) return operands;
  throw new SchemeError(`${nameOf(head)} is written ${form.usage}`, syntax);
}
