export type { Goal } from '../kernel/streams.js';
export { constraintsOf, type RemainingConstraint, show } from './answers.js';
export { _, conde, cons, defrel, disj, eq, fail, fresh, neq, succeed } from './forms.js';
export type { Answer, Goals, Relation, Term, Var, Wildcard } from './types.js';
export { Cons, Unbound } from './values.js';
