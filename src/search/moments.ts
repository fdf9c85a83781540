/** A stretch of time in which no facts change. A run reads the facts of the moment in which it began. */
export interface Moment {
  next?: Moment;
}

export const clock: { now: Moment } = { now: {} };
