// A discrimination tree (see McCune, 1992) over disequalities. Each is spelt as the tokens of its bindings in prefix
// order. A node is split by its next token only when a search finds it crowded, so a long term costs little.
import type { Binding } from '../kernel/disequality.js';
import { isCompound, isPair, isVariable, list, Struct, type Term, type Variable, walk } from '../kernel/terms.js';

const MOST_TRIED_IN_TURN = 4;
/** Equal disequalities never part, and shared subterms can make their spelling exponentially long. */
const DEEPEST_SPLIT = 5000;
const PAIR = Symbol('pair');
const RECORD = Symbol('record');

/** The terms still to spell, or to match. */
type Terms = { readonly first: Term; readonly rest: Terms } | null;

interface Entry {
  readonly bindings: Binding[];
  /** The next binding to spell, once `terms` is done. */
  readonly at: number;
  readonly terms: Terms;
}

function tokenOf(term: Term): Term {
  return isPair(term) ? PAIR : term instanceof Struct ? RECORD : term;
}

function afterToken(term: Term, rest: Terms): Terms {
  if (isPair(term)) return { first: term.head, rest: { first: term.tail, rest } };
  return term instanceof Struct ? { first: list(term.sortedKeys), rest: { first: term.fields, rest } } : rest;
}

class Node {
  /** Those that end here, or all of them until it is split. */
  entries: Entry[] = [];
  byToken: Map<Term, Node> | undefined;
  byVariable: Map<Variable, Node> | undefined;

  constructor(readonly depth: number) {}

  splitIfCrowded(): void {
    if (this.byToken !== undefined || this.entries.length <= MOST_TRIED_IN_TURN || this.depth > DEEPEST_SPLIT) return;
    const { entries } = this;
    this.entries = [];
    this.byToken = new Map();
    this.byVariable = new Map();
    for (const entry of entries) {
      const { bindings, at, terms } = entry;
      if (terms !== null) this.add(tokenOf(terms.first), { bindings, at, terms: afterToken(terms.first, terms.rest) });
      else if (at === bindings.length) this.entries.push(entry);
      else this.add(bindings[at][0], { bindings, at: at + 1, terms: { first: bindings[at][1], rest: null } });
    }
  }

  private add(token: Term, entry: Entry): void {
    const children = (isVariable(token) ? this.byVariable : this.byToken) as Map<Term, Node>;
    if (!children.has(token)) children.set(token, new Node(this.depth + 1));
    children.get(token)?.entries.push(entry);
  }

  /** It reads whichever of the two is shorter. */
  variablesAmong(bound: ReadonlySet<Variable>): [Variable, Node][] {
    const children = this.byVariable as Map<Variable, Node>;
    return [...(children.size < bound.size ? children.keys() : bound)]
      .filter((variable) => bound.has(variable) && children.has(variable))
      .map((variable) => [variable, children.get(variable) as Node]);
  }
}

export class BindingIndex {
  private readonly root = new Node(0);

  /** Each is a unifier with its values substituted: the index must not have to follow other bindings to spell them. */
  constructor(all: readonly Binding[][]) {
    this.root.entries = all.map((bindings) => ({ bindings, at: 0, terms: null }));
  }

  /** All that may hold, now that the variables of `bound` have been bound. Of equal ones, the later come first. */
  *candidates(bound: ReadonlySet<Variable>): Generator<Binding[]> {
    for (const pending: [Node, Terms][] = [[this.root, null]]; pending.length > 0; ) {
      const [node, terms] = pending.pop() as [Node, Terms];
      node.splitIfCrowded();
      for (let at = node.entries.length - 1; at >= 0; at--) yield node.entries[at].bindings;
      if (node.byToken === undefined) continue;
      if (terms === null) {
        for (const [variable, child] of node.variablesAmong(bound))
          pending.push([child, { first: variable, rest: null }]);
        continue;
      }
      const term = walk(terms.first);
      const exact = isVariable(term) ? node.byVariable?.get(term) : node.byToken.get(tokenOf(term));
      if (exact !== undefined) pending.push([exact, afterToken(term, terms.rest)]);
      for (const [variable, child] of node.variablesAmong(bound)) {
        if (isCompound(term) === isCompound(walk(variable))) pending.push([child, terms.rest]);
      }
    }
  }
}
