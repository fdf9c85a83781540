import type { Term } from '../language/index.js';

export type List<T> = Term<readonly T[]>;
