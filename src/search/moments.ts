/** A stretch of time in which no facts change. A run reads the facts of the moment in which it began. */
export interface Moment {
  /** It rises from one moment to the next. The first moment, which is older than all facts, has neither field. */
  readonly time?: number;
  readonly era?: Era;
}

/**
 * The moments until some relation replaces its table to be rid of removed rows. Eras link only forward, so the old
 * table is freed once no run holds a moment that could read it.
 */
export interface Era {
  end?: { readonly owner: object; readonly table: object; readonly next: Era };
}

export const clock: { now: Moment } = { now: {} };
