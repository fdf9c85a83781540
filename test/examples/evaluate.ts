// An ordinary evaluator that shares nothing with the relational ones, so that it can judge what they find.
// An unbound part of an answer is a symbol of its own, such as `_.0`.
import { Cons } from 'relato';

const primitives = {
  list: (...items) => items,
  cons: (head, tail) => (Array.isArray(tail) ? [head, ...tail] : new Cons(head, tail)),
  car: (pair) => (pair instanceof Cons ? pair.head : pair[0]),
  cdr: (pair) => (pair instanceof Cons ? pair.tail : pair.slice(1)),
  'null?': (value) => Array.isArray(value) && value.length === 0,
};

const forms = {
  quote: (_scope, datum) => datum,
  if: (scope, question, yes, no) => evaluate(evaluate(question, scope) === false ? no : yes, scope),
  lambda:
    (scope, names, body) =>
    (...values) =>
      evaluate(body, new Map([...scope, ...names.map((name, at) => [name, values[at]])])),
  letrec(scope, [[name, definition]], body) {
    const inner = new Map(scope);
    inner.set(name, evaluate(definition, inner));
    return evaluate(body, inner);
  },
};

export function evaluate(program, scope = new Map()) {
  if (typeof program === 'symbol') {
    if (!scope.has(program)) throw new Error(`${program.description} is unbound`);
    return scope.get(program);
  }
  if (!Array.isArray(program)) return program;
  const [operator, ...operands] = program;
  const keyword = typeof operator === 'symbol' && !scope.has(operator) ? operator.description : '';
  if (keyword in forms) return forms[keyword](scope, ...operands);
  const procedure = primitives[keyword] ?? evaluate(operator, scope);
  return procedure(...operands.map((operand) => evaluate(operand, scope)));
}
