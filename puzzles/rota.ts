// Staff the early and the late shift of each day. No one works too many shifts, or an early one straight after a late one.
import { eq, fresh, type Goal, type Var } from 'relato';
import { atLeast, equal, implies, notEqual, occurrences, within } from 'relato/fd';

export type Shift = 'early' | 'late' | 'off';

export interface Needs {
  readonly staff: number;
  readonly days: number;
  readonly early: number;
  readonly late: number;
  readonly mostShifts: number;
}

/** `plan` has a row for each person, with their shift on each day. */
export function rota({ staff, days, early, late, mostShifts }: Needs, plan: Var<Shift[][]>): Goal {
  return fresh<Shift>(staff * days, (shifts) => {
    const people = Array.from({ length: staff }, (_row, at) => shifts.slice(at * days, (at + 1) * days));
    const dates = Array.from({ length: days }, (_column, day) => people.map((person) => person[day]));
    return [
      eq(plan, people),
      within(shifts, ['early', 'late', 'off']),
      dates.map((date) => [equal(occurrences(date, 'early'), early), equal(occurrences(date, 'late'), late)]),
      people.map((person) => [
        atLeast(occurrences(person, 'off'), days - mostShifts),
        person.slice(1).map((shift, day) => implies(equal(person[day], 'late'), notEqual(shift, 'early'))),
      ]),
    ];
  });
}

export const fortnight: Needs = { staff: 10, days: 14, early: 3, late: 2, mostShifts: 8 };
