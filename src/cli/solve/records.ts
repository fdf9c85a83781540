// Reads JSON Lines of `{id, text}`, holding one line at a time.

import { encodingOf } from '../encoding.js';
import { readChunks } from '../files.js';

const MOST_MEBIBYTES_IN_LINE = 4;
const MOST_IN_LINE = MOST_MEBIBYTES_IN_LINE * 2 ** 20;
const SHAPE = 'each line must be an object such as {"id": 1, "text": "…"}';

/** A puzzle, or why its line is none. `id` is null where the line has none. */
export type PuzzleRecord = { line: number; id: unknown } & ({ text: string } | { fault: string });

/** The file as UTF-8, so that it can be cut at newline bytes and a bad byte spoils only its own line. */
function* utf8Chunks(path: string): Generator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const chunk of readChunks(path)) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.encoding === 'utf-8' ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

/** Each line's bytes. A line past the limit is given as null at once, and the rest of it is skipped. */
function* linesOf(path: string): Generator<Buffer | null> {
  let parts: Buffer[] = [];
  let size = 0;
  for (const chunk of utf8Chunks(path)) {
    for (let from = 0; from < chunk.length; ) {
      const newline = chunk.indexOf('\n', from);
      const to = newline < 0 ? chunk.length : newline + 1;
      if (size <= MOST_IN_LINE) {
        parts.push(chunk.subarray(from, to));
        size += to - from;
        if (size > MOST_IN_LINE) yield null;
        else if (newline >= 0) yield Buffer.concat(parts);
      }
      if (newline >= 0) [parts, size] = [[], 0];
      from = to;
    }
  }
  if (size > 0 && size <= MOST_IN_LINE) yield Buffer.concat(parts);
}

/** An id too large for a double keeps its digits, as a string. */
function exactId(key: string, value: unknown, context?: { source?: string }): unknown {
  const inexact = key === 'id' && Number.isInteger(value) && !Number.isSafeInteger(value);
  return inexact ? (context?.source ?? value) : value;
}

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Undefined for a blank line. */
function recordOf(bytes: Buffer | null, line: number): PuzzleRecord | undefined {
  if (bytes === null) return { line, id: null, fault: `it is longer than the limit of ${MOST_MEBIBYTES_IN_LINE} MiB` };
  try {
    const json = utf8.decode(bytes);
    if (json.trim() === '') return undefined;
    const { id = null, text } = JSON.parse(json, exactId) ?? {};
    return typeof text === 'string' ? { line, id, text } : { line, id, fault: `it has no "text" string; ${SHAPE}` };
  } catch (error) {
    return { line, id: null, fault: error instanceof TypeError ? 'it is not UTF-8' : `it is not JSON; ${SHAPE}` };
  }
}

export function* recordsOf(path: string): Generator<PuzzleRecord> {
  let line = 0;
  for (const bytes of linesOf(path)) {
    const record = recordOf(bytes, ++line);
    if (record) yield record;
  }
}
