/** What a link can carry: one text a tab. */
export interface Work {
  readonly tab: 'programs' | 'puzzles';
  readonly program: string;
  readonly puzzle: string;
}

/** The parts of `data` that are sound as work. A link can hold anything. */
export function workIn(data: unknown): Partial<Work> {
  const { tab, program, puzzle }: Record<string, unknown> = Object(data);
  return {
    ...((tab === 'programs' || tab === 'puzzles') && { tab }),
    ...(typeof program === 'string' && { program }),
    ...(typeof puzzle === 'string' && { puzzle }),
  };
}
