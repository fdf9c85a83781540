export interface Source {
  readonly file: string;
  readonly text: string;
  readonly loadedBy?: Source;
}

export interface Place {
  readonly source: Source;
  readonly offset: number;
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
    { source, offset }: Place,
    options?: { cause?: unknown },
  ) {
    const lines = source.text.slice(0, offset).split(/\r\n|\r|\n/);
    const before = lines[lines.length - 1].replace(/^\uFEFF/, '');
    const column = [...before].length + 1;
    super(`${source.file}:${lines.length}:${column}: ${reason}`, options);
    this.file = source.file;
    this.line = lines.length;
    this.column = column;
    this.excerpt = before + /^[^\r\n]*/.exec(source.text.slice(offset))?.[0];
  }
}

/** The text ends inside a form, so more lines could still complete it. */
export class UnfinishedInput extends SchemeError {}

/** A built-in needs a value where it has met a logic variable. */
export class VariableRefused extends Error {}

/** A fault in code that computes with a logic variable. */
export class VariableMisused extends SchemeError {}
