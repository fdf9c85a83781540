// The programs of ../programs, goal for goal, as a user of the library would write them.
import {
  _,
  absento,
  conde,
  cons,
  defrel,
  eq,
  expo,
  fresh,
  logo,
  neq,
  run,
  runAll,
  symbolo,
  timeso,
  toBits,
} from 'relato';

const symbols = new Proxy({}, { get: (_target, name) => Symbol.for(name.replaceAll('_', '-')) });
const { brit, swede, dane, norwegian, german, red, green, white, yellow, blue, tea, coffee, milk, beer, water } =
  symbols;
const { pall_mall, dunhill, blend, blue_master, prince, dog, bird, cat, horse, fish } = symbols;
const { quote, list, lambda, procedure } = symbols;

const membero = defrel((item, items) =>
  fresh((head, tail) => [eq(items, cons(head, tail)), conde(eq(head, item), membero(item, tail))]),
);

const lefto = defrel((left, right, items) =>
  fresh((head, tail) => [
    eq(items, cons(head, tail)),
    conde(
      fresh((rest) => [eq(head, left), eq(tail, cons(right, rest))]),
      lefto(left, right, tail),
    ),
  ]),
);

const nexto = defrel((a, b, items) => conde(lefto(a, b, items), lefto(b, a, items)));

const streeto = defrel((street) => [
  eq(street, [_, _, _, _, _]),
  membero([brit, red, _, _, _], street),
  membero([swede, _, _, _, dog], street),
  membero([dane, _, tea, _, _], street),
  lefto([_, green, _, _, _], [_, white, _, _, _], street),
  membero([_, green, coffee, _, _], street),
  membero([_, _, _, pall_mall, bird], street),
  membero([_, yellow, _, dunhill, _], street),
  eq(street, cons(_, cons(_, cons([_, _, milk, _, _], _)))),
  eq(street, cons([norwegian, _, _, _, _], _)),
  nexto([_, _, _, blend, _], [_, _, _, _, cat], street),
  nexto([_, _, _, _, horse], [_, _, _, dunhill, _], street),
  membero([_, _, beer, blue_master, _], street),
  membero([german, _, _, prince, _], street),
  nexto([norwegian, _, _, _, _], [_, blue, _, _, _], street),
  nexto([_, _, _, blend, _], [_, _, water, _, _], street),
  membero([_, _, _, _, fish], street),
]);

const appendo = defrel((front, back, whole) =>
  conde(
    [eq(front, []), eq(back, whole)],
    fresh((head, tail, rest) => [eq(front, cons(head, tail)), eq(whole, cons(head, rest)), appendo(tail, back, rest)]),
  ),
);

const reverso = defrel((items, reversed) =>
  conde(
    [eq(items, []), eq(reversed, [])],
    fresh((head, tail, rest) => [eq(items, cons(head, tail)), reverso(tail, rest), appendo(rest, [head], reversed)]),
  ),
);

const evalo = defrel((program, value) => evaluateo(program, [], value));

const evaluateo = defrel((program, scope, value) =>
  conde(
    [eq(program, [quote, value]), absento(procedure, value), unshadowedo(quote, scope)],
    fresh((operands) => [
      eq(program, cons(list, operands)),
      absento(procedure, operands),
      unshadowedo(list, scope),
      evaluateEacho(operands, scope, value),
    ]),
    [symbolo(program), boundo(program, scope, value)],
    fresh((operator, operand, parameter, body, home, argument) => [
      eq(program, [operator, operand]),
      evaluateo(operator, scope, [procedure, parameter, body, home]),
      evaluateo(operand, scope, argument),
      evaluateo(body, cons(parameter, cons(argument, home)), value),
    ]),
    fresh((parameter, body) => [
      eq(program, [lambda, [parameter], body]),
      eq(value, [procedure, parameter, body, scope]),
      symbolo(parameter),
      unshadowedo(lambda, scope),
    ]),
  ),
);

const evaluateEacho = defrel((programs, scope, results) =>
  conde(
    [eq(programs, []), eq(results, [])],
    fresh((program, laterPrograms, result, laterResults) => [
      eq(programs, cons(program, laterPrograms)),
      eq(results, cons(result, laterResults)),
      evaluateo(program, scope, result),
      evaluateEacho(laterPrograms, scope, laterResults),
    ]),
  ),
);

const boundo = defrel((name, scope, value) =>
  fresh((innerName, innerValue, outer) => [
    eq(scope, cons(innerName, cons(innerValue, outer))),
    conde([eq(name, innerName), eq(value, innerValue)], [neq(name, innerName), boundo(name, outer, value)]),
  ]),
);

const unshadowedo = defrel((keyword, scope) =>
  conde(
    eq(scope, []),
    fresh((name, value, outer) => [
      eq(scope, cons(name, cons(value, outer))),
      neq(name, keyword),
      unshadowedo(keyword, outer),
    ]),
  ),
);

const quineo = defrel((p) => evalo(p, p));
const twineo = defrel((p, q) => [neq(p, q), evalo(p, q), evalo(q, p)]);
const thrineo = defrel((p, q, r) => [neq(p, q), neq(q, r), neq(r, p), evalo(p, q), evalo(q, r), evalo(r, p)]);

const COUNT_DOWN = Array.from({ length: 100 }, (_item, at) => 100 - at);

export const QUERIES = {
  einstein: () => runAll((street) => streeto(street)),
  reverse: () => runAll((q) => reverso(COUNT_DOWN, q)),
  expo: () => runAll((power) => expo(toBits(3), toBits(5), power)),
  logo: () => runAll((exponent, leftover) => logo(toBits(243), toBits(3), exponent, leftover)),
  factors: () => runAll((n, m) => timeso(n, m, toBits(720))),
  quines: () => run(100, (p) => quineo(p)),
  twines: () => run(15, (p, q) => twineo(p, q)),
  thrines: () => run(2, (p, q, r) => thrineo(p, q, r)),
};
