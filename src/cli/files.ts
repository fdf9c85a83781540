import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Source } from '../scheme/errors.js';
import { whenReady } from './blocking.js';

export const STANDARD_INPUT = '<stdin>';

const MOST_MEBIBYTES = 16;
const CHUNK_BYTES = 65_536;
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

/** Reads by chunks, since a pipe or a device has no size to ask for and may never end. */
function readBytes(descriptor: number): Buffer {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  const parts: Buffer[] = [];
  for (let total = 0; total <= MOST_MEBIBYTES * 2 ** 20; ) {
    const size = whenReady(() => readSync(descriptor, chunk));
    if (size === 0) return Buffer.concat(parts);
    parts.push(Buffer.from(chunk.subarray(0, size)));
    total += size;
  }
  throw new Error(`it is larger than the limit of ${MOST_MEBIBYTES} MiB`);
}

function readFile(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    return readBytes(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Where bytes stop being UTF-8: at the first one that decoding and encoding again does not give back. */
function placeOfBadByte(bytes: Buffer): string {
  const again = Buffer.from(bytes.toString());
  const good = bytes.subarray(
    0,
    again.findIndex((byte, at) => byte !== bytes[at]),
  );
  const lines = new TextDecoder().decode(good, { stream: true }).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${[...lines[lines.length - 1]].length + 1}`;
}

/** UTF-8, or UTF-16 with its byte-order mark. A guess at any other encoding could silently change the text. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  const binary = 'it holds NUL bytes, so it is binary, UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8';
  if (new TextDecoder(encoding).decode(bytes).includes('\0')) throw new Error(binary);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') throw new Error('it is not valid UTF-16; save it as UTF-8');
    throw new Error(`${placeOfBadByte(bytes)} is not UTF-8 (perhaps Latin-1); save it as UTF-8`);
  }
}

function sourceOf(file: string, read: () => Buffer): Source {
  try {
    return { file, text: decode(read()) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read ${file}: ${REASONS[code] ?? message}`);
  }
}

/** The text of a file named on the command line, where `-` is standard input. Throws an `Error` that says why not. */
export function readSource(path: string): Source {
  return path === '-' ? sourceOf(STANDARD_INPUT, () => readBytes(0)) : sourceOf(path, () => readFile(path));
}

/** The text for `(load path)`: beside the loading file, or else in the working directory. */
export function loadSource(path: string, from: string): Source {
  const beside = isAbsolute(path) ? path : join(dirname(from), path);
  const found = existsSync(beside) ? beside : path;
  return sourceOf(found, () => readFile(found));
}
