import { attempt } from './refusal.js';

export const KINDS = ['program', 'puzzle'] as const;
export type Kind = (typeof KINDS)[number];

/** One text of the user's. Fields that are not named here are carried along, so a later page may add its own. */
export interface Doc {
  readonly kind: Kind;
  readonly id: string;
  /** The stored revision that this is, or that it was edited from. None if it has never been stored. */
  readonly revision?: string;
  readonly text: string;
  /** What a player has put in a puzzle's grid. It is checked when it is read. */
  readonly marks?: unknown;
  /** When the text or the marks last changed, in milliseconds since 1970. */
  readonly modified: number;
  /** Given by the user. Without one, the title comes from the text. */
  readonly name?: string;
  /** Where the text came from, until it is edited. */
  readonly source?: string;
  /** Split from a document that another tab had changed. */
  readonly copy?: boolean;
  readonly deleted?: boolean;
  /** Stands for a stored value that cannot be read, which is its text. */
  readonly damaged?: boolean;
}

/** Not `randomUUID`, which a page served over plain HTTP lacks. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function newDoc(kind: Kind, text: string, source?: string): Doc {
  return { kind, id: randomId(), text, modified: Date.now(), source };
}

export const isSameRevision = (one: Doc, other: Doc): boolean => one.id === other.id && one.revision === other.revision;

/** Storage can hold anything. */
export function isDoc(value: unknown): value is Doc {
  const { kind, id, revision = '', text, modified, name = '', source = '' } = Object(value);
  return (
    KINDS.includes(kind) &&
    [id, revision, text, name, source].every((field) => typeof field === 'string') &&
    typeof modified === 'number' &&
    !Number.isNaN(new Date(modified).getTime())
  );
}

/** Undefined for what is not JSON. */
export const parseJson = (json: string): unknown => attempt(() => JSON.parse(json));
