// Finds the arguments that bound a recursion: a simple form of Lee, Jones and Ben-Amram's size-change principle.
import type { Allowance } from '../../kernel/streams.js';
import { isVariable, spine, type Term, type Variable } from '../../kernel/terms.js';
import { cellPartsOf, variablesIn } from '../../plan/rebuild.js';
import { type Clause, type Driver, isShapeTest, Predicate, type Subgoal } from './predicate.js';

const MEASURES = ['length', 'size'] as const;
const MOST_NODES_MEASURED = 200;

/** The least size of a term, and the variables whose sizes add to that. Null if it is too large to bother with. */
function sizeOf(term: Term, measure: Driver['measure']): [number, Term[]] | null {
  if (measure === 'length') {
    const parts = spine(term);
    return [parts.length, parts.slice(-1).filter(isVariable)];
  }
  const nodes = [term];
  for (const node of nodes) if (nodes.push(...(cellPartsOf(node) ?? [])) > MOST_NODES_MEASURED) return null;
  return [nodes.length, nodes.filter(isVariable)];
}

/** How much smaller than `outer` the term `inner` is at least, whatever the variables are. Negative if it may be larger. */
function shrinkage(outer: Term, inner: Term, measure: Driver['measure']): number {
  const [large, small] = [sizeOf(outer, measure), sizeOf(inner, measure)];
  if (large === null || small === null) return -1;
  const [size, spare] = large;
  for (const variable of small[1]) {
    if (!spare.includes(variable)) return -1;
    spare.splice(spare.indexOf(variable), 1);
  }
  return size - small[0];
}

/** The variables that a clause's tests take out of a term, at any depth. */
function takenFrom(term: Term, { tests }: Clause): Set<Term> {
  const taken = new Set<Term>();
  for (const { operation, left, right } of tests) {
    if (!isShapeTest(operation) || !(taken.has(left.term) || variablesIn(term).includes(left.term as Variable)))
      continue;
    for (const variable of variablesIn(right.term)) taken.add(variable);
  }
  return taken;
}

/** The groups of predicates that call each other, callees first: Tarjan's algorithm, with no recursion. */
function cyclesOf(predicates: readonly Predicate[]): Predicate[][] {
  const groups: Predicate[][] = [];
  const unvisited = new Set(predicates);
  const open: Predicate[] = [];
  const placeInOpen = new Map<unknown, number>();
  const path: { readonly place: number; low: number; readonly subgoals: Subgoal[] }[] = [];
  const visit = (predicate: Predicate): void => {
    unvisited.delete(predicate);
    placeInOpen.set(predicate, open.length);
    path.push({ place: open.length, low: open.length, subgoals: predicate.clauses.flatMap((each) => each.subgoals) });
    open.push(predicate);
  };
  for (const root of unvisited) {
    visit(root);
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      const callee = top.subgoals.pop()?.callee;
      if (callee instanceof Predicate && unvisited.has(callee)) visit(callee);
      else if (callee !== undefined) top.low = Math.min(top.low, placeInOpen.get(callee) ?? Infinity);
      else {
        path.pop();
        if (top.low < top.place) path[path.length - 1].low = Math.min(path[path.length - 1].low, top.low);
        else groups.push(open.splice(top.place));
        if (top.low === top.place) for (const member of groups[groups.length - 1]) placeInOpen.delete(member);
      }
    }
  }
  return groups;
}

/** An argument of a predicate, and for each recursive call, the arguments of that call that are no larger. */
interface Candidate extends Driver {
  readonly predicate: Predicate;
  calls: { readonly to: Candidate; readonly isSmaller: boolean }[][];
}

function driversAmong(group: readonly Predicate[], measure: Driver['measure'], budget: Allowance): Set<Candidate> {
  const candidatesOf = (predicate: Predicate): Candidate[] =>
    (predicate.clauses[0]?.head ?? []).map((_arg, position) => ({ predicate, position, measure, calls: [] }));
  const byPredicate = new Map<unknown, Candidate[]>(group.map((predicate) => [predicate, candidatesOf(predicate)]));
  let kept = new Set([...byPredicate.values()].flat());
  for (const candidate of kept) {
    budget.check();
    for (const clause of candidate.predicate.clauses) {
      const outer = clause.head[candidate.position].term;
      const taken = measure === 'size' ? takenFrom(outer, clause) : null;
      for (const { callee, args } of clause.subgoals.filter(({ isRecursive }) => isRecursive)) {
        const steps = args.map(({ term }) => (taken?.has(term) ? 1 : shrinkage(outer, term, measure)));
        const next = (byPredicate.get(callee) as Candidate[]).filter(({ position }) => steps[position] >= 0);
        candidate.calls.push(next.map((to) => ({ to, isSmaller: steps[to.position] > 0 })));
      }
    }
  }
  // Keep those from which every path of calls comes, after finitely many, to a smaller argument that is also kept.
  for (;;) {
    const proven = new Set<Candidate>();
    const isProven = ({ calls }: Candidate): boolean =>
      calls.every((ways) => ways.some(({ to, isSmaller }) => (isSmaller ? kept : proven).has(to)));
    for (let before = -1; before < proven.size; ) {
      budget.check();
      before = proven.size;
      for (const candidate of kept) if (isProven(candidate)) proven.add(candidate);
    }
    if (proven.size === kept.size) return kept;
    kept = proven;
  }
}

/** A choice that was lifted out of a body has no name, and is still part of that body. */
function isEndless({ callee }: Subgoal): boolean {
  return callee instanceof Predicate ? callee.isUnrolled && callee.definition.name === '' : callee.isEndless === true;
}

/** Sets the `drivers` of new predicates, and marks their recursive subgoals. */
export function findDrivers(predicates: readonly Predicate[], budget: Allowance): void {
  for (const group of cyclesOf(predicates)) {
    const members = new Set<unknown>(group);
    const subgoals = group.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.subgoals));
    for (const subgoal of subgoals) subgoal.isRecursive = members.has(subgoal.callee);
    const isUnrolled = subgoals.some(isEndless);
    if (!isUnrolled && !subgoals.some(({ isRecursive }) => isRecursive)) continue;
    for (const predicate of group) Object.assign(predicate, { drivers: [], isUnrolled });
    if (isUnrolled) continue;
    for (const measure of MEASURES) {
      for (const { predicate, position } of driversAmong(group, measure, budget))
        predicate.drivers?.push({ position, measure });
    }
  }
}
