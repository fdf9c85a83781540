// Which bicycles can be built, and at what price? Bind what a customer has chosen, and the rest follows.
import { eq, fresh, type Goal, type Var } from 'relato';
import { either, equal, implies, notEqual, sum, table, within } from 'relato/fd';

export interface Bicycle {
  frame: 'city' | 'road' | 'trail';
  tyres: 'slick' | 'touring' | 'knobbly';
  brakes: 'rim' | 'disc';
  motor: 'none' | 'hub' | 'crank';
}

type Parts = [Bicycle['frame'], Bicycle['tyres'], Bicycle['brakes'], Bicycle['motor']];

export function bicycle(price: Var<number>, choice: Var<Bicycle>): Goal {
  return fresh<Parts>((frame, tyres, brakes, motor) =>
    fresh<number>(3, (prices) => [
      eq(choice, { frame, tyres, brakes, motor }),
      table(
        [frame, tyres, prices[0]],
        [
          ['city', 'slick', 420],
          ['city', 'touring', 440],
          ['road', 'slick', 780],
          ['trail', 'touring', 610],
          ['trail', 'knobbly', 650],
        ],
      ),
      table(
        [brakes, prices[1]],
        [
          ['rim', 40],
          ['disc', 130],
        ],
      ),
      table(
        [motor, prices[2]],
        [
          ['none', 0],
          ['hub', 500],
          ['crank', 900],
        ],
      ),
      implies(either(notEqual(motor, 'none'), equal(tyres, 'knobbly')), equal(brakes, 'disc')),
      implies(equal(frame, 'road'), within(motor, ['none', 'hub'])),
      equal(price, sum(prices)),
    ]),
  );
}
