import logic from 'logicjs';
import { kanrenProgram } from '../kanren.js';

// logicjs has tuples but no list with a tail, so a list is nested pairs.
const NIL = Symbol('nil');
const cons = logic.list;
const all = (goals) => (Array.isArray(goals) ? logic.and(...goals) : goals);

/** logicjs's own `run` leaves the variables inside an answer unresolved. */
function resolve(term, state) {
  let value = state.walk(term);
  if (value !== NIL && !logic.is_logic_list(value)) return value;
  const items = [];
  for (; value !== NIL; value = state.walk(value[1])) items.push(resolve(value[0], state));
  return items;
}

export default kanrenProgram({
  eq: logic.eq,
  cons,
  list: (items) => items.reduceRight((tail, head) => cons(head, tail), NIL),
  conde: (...clauses) => logic.or(...clauses.map(all)),
  fresh: (body) => (state) => all(body(...Array.from({ length: body.length }, () => logic.lvar())))(state),
  defrel:
    (body) =>
    (...args) =>
    (state) =>
      all(body(...args))(state),
  runAll(body) {
    const q = logic.lvar();
    const answers = [];
    for (let stream = all(body(q))(logic.nil); !stream.is_empty(); stream = stream.rest()) {
      answers.push(resolve(q, stream.first));
    }
    return answers;
  },
});
