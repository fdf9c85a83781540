import type { Version } from '../../kernel/store.js';
import type { Frame } from '../../kernel/streams.js';
import { type Attachment, isVariable, type Term, type Variable, walk } from '../../kernel/terms.js';
import { isNewTo } from '../../kernel/unify.js';
import { variablesIn } from '../../plan/rebuild.js';
import type { RunState } from '../../search/state.js';
import { cellOf, domainOf } from '../cell.js';
import { pastSafeIntegers } from '../errors.js';
import type { Solver } from '../solver.js';
import { Descent } from './descent.js';
import { type Choice, fromEnd, smallest } from './picking.js';

/** Tries each value of the answer's variables, and finds one witness for the others. */
export class AnswerLabeller extends Descent {
  /** Those of the answer come first, up to `shownCount`. */
  private readonly variables: Variable[];
  private readonly shownCount: number;
  private readonly enrolledAtStart: Attachment<Variable> | null;
  /** While a witness is sought: the answer that it is for, and how many alternatives there were then. */
  private candidate: { readonly version: Version; readonly depth: number } | null = null;
  /** The answers so far, kept only once a hidden variable has been chosen ahead of a shown one. */
  private given: Set<string> | null = null;

  constructor(
    solver: Solver,
    answer: Term,
    private readonly outer: ReadonlySet<Variable>,
    next: Frame,
  ) {
    super(solver, next);
    const shown = new Set(variablesIn(answer).filter((variable) => cellOf(variable) !== null));
    this.shownCount = shown.size;
    this.variables = [...new Set([...shown, ...solver.openSince(null)])];
    this.enrolledAtStart = solver.enrolled.latest;
  }

  protected choose(state: RunState): Choice | null {
    const variable = this.select(state);
    return variable && fromEnd(variable, 'min');
  }

  protected override backtrack(state: RunState): void {
    if (this.candidate !== null && this.alternatives.length <= this.candidate.depth) this.candidate = null;
    super.backtrack(state);
  }

  /** No goal is woken here, as the variables that goals wait for were labelled first. A witness must leave no trace. */
  protected leave(state: RunState): Frame | null {
    const { version, depth } = this.candidate ?? { version: state.version, depth: this.alternatives.length };
    state.restore(version);
    this.alternatives.length = depth;
    this.candidate = null;
    if (this.given === null) return this.next;
    const values = this.variables.slice(0, this.shownCount).map((variable) => this.solver.valuesOf(variable).min);
    return isNewTo(this.given, values.join()) ? this.next : null;
  }

  /** The next variable to choose a value for, or null if all are bound. */
  private select(state: RunState): Variable | null {
    const { variables, shownCount } = this;
    this.skipBound(variables);
    if (this.firstOpen < shownCount) {
      const shown = smallest(variables, this.firstOpen, shownCount);
      if (shown !== null) return shown;
      this.given ??= new Set();
    } else if (this.candidate === null) {
      state.branch();
      this.candidate = { version: state.version, depth: this.alternatives.length };
    } else if (this.path?.isForced === false && isVariable(walk(this.path.variable))) {
      // Any witness will do, so a domain that was halved is finished with no new look at the others.
      return this.path.variable;
    }
    const hidden = smallest(variables, this.firstOpen, variables.length);
    if (hidden !== null) return hidden;
    // A constraint that was waiting for a value may have brought in more.
    const open = [
      ...variables.slice(this.firstOpen).map(walk).filter(isVariable),
      ...this.solver.openSince(this.enrolledAtStart),
    ];
    const late = smallest(open, 0, open.length);
    // Another run may give its own variables their domains later. A stand-in for one has a negative id.
    const isLeftToOuter = this.firstOpen >= shownCount && open.every((each) => each.id < 0 || this.outer.has(each));
    if (late === null && open.length > 0 && !isLeftToOuter) throw this.cannotLabel(open);
    return late;
  }

  private cannotLabel(open: Variable[]): Error {
    if (open.some((variable) => domainOf(variable).isUnsafe)) return pastSafeIntegers('the result of a constraint');
    if (open.some((variable) => cellOf(variable) === null)) {
      return new Error('a finite-domain constraint was given a list or a domain that is still unbound at the end');
    }
    const which = this.firstOpen < this.shownCount ? 'a variable of the answer' : 'a variable outside the answer';
    return new Error(
      `${which} has a finite-domain constraint but no domain: give it one with within (in Scheme, infd)`,
    );
  }
}
