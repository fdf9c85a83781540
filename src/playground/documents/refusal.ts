// A browser throws when its storage is blocked or full.

/** Undefined if the browser refuses. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const succeeds = (action: () => void): boolean => attempt(() => ({ result: action() })) !== undefined;
