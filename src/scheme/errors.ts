import type { Term } from '../kernel/terms.js';
import type { Position } from '../plan/places.js';

export interface Source {
  readonly file: string;
  readonly text: string;
  readonly loadedBy?: Source;
}

export interface Place {
  readonly source: Source;
  readonly offset: number;
}

function linesBefore({ source, offset }: Place): string[] {
  return source.text
    .slice(0, offset)
    .replace(/^\uFEFF/, '')
    .split(/\r\n|\r|\n/);
}

export function positionOf(place: Place, lines = linesBefore(place)): Position {
  return { file: place.source.file, line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
}

/** A fault in a Scheme program. Its message is `file:line:column: reason`; lines and columns count from 1. */
export class SchemeError extends Error {
  override readonly name = 'SchemeError';
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of the line, to show the place in. */
  readonly excerpt: string;

  constructor(
    readonly reason: string,
    place: Place,
    options?: { cause?: unknown },
  ) {
    const lines = linesBefore(place);
    const { file, line, column } = positionOf(place, lines);
    super(`${file}:${line}:${column}: ${reason}`, options);
    this.file = file;
    this.line = line;
    this.column = column;
    this.excerpt = lines[line - 1] + /^[^\r\n]*/.exec(place.source.text.slice(place.offset))?.[0];
  }
}

/** The text ends inside a form, so more lines could still complete it. */
export class UnfinishedInput extends SchemeError {}

/** A built-in needs a value where it has met a logic variable. */
export class VariableRefused extends Error {}

/** A fault in code that computes with a logic variable. */
export class VariableMisused extends SchemeError {}

/** The cause of an error that the program itself has raised. */
export class Raised extends Error {}

/** Thrown to leave a `call/cc`. It is no `Error`, which would cost a stack trace. */
export class Escape {
  constructor(
    readonly machine: object,
    /** How many things were waiting there. */
    readonly height: number,
    readonly value: Term,
  ) {}
}
