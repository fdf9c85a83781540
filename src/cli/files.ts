import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Source } from '../scheme/errors.js';
import { whenReady } from './blocking.js';
import { decodeProgram } from './encoding.js';

export const STANDARD_INPUT = '<stdin>';

const MOST_MEBIBYTES = 16;
const CHUNK_BYTES = 65_536;
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

const nameOf = (path: string): string => (path === '-' ? STANDARD_INPUT : path);

/** Reads a path or a descriptor by chunks, since a pipe or a device has no size to ask for and may never end. */
function* chunksOf(file: string | number): Generator<Buffer> {
  const descriptor = typeof file === 'number' ? file : openSync(file, 'r');
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (;;) {
      const size = whenReady(() => readSync(descriptor, chunk));
      if (size === 0) return;
      yield Buffer.from(chunk.subarray(0, size));
    }
  } finally {
    if (descriptor !== file) closeSync(descriptor);
  }
}

function bytesOf(file: string | number): Buffer {
  const parts: Buffer[] = [];
  let total = 0;
  for (const chunk of chunksOf(file)) {
    parts.push(chunk);
    total += chunk.length;
    if (total > MOST_MEBIBYTES * 2 ** 20) throw new Error(`it is larger than the limit of ${MOST_MEBIBYTES} MiB`);
  }
  return Buffer.concat(parts);
}

/** Runs `read`, and words its failure for the user. */
function reading<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw cannotRead(file, error);
  }
}

function cannotRead(file: string, error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(`cannot read ${file}: ${REASONS[code] ?? message}`);
}

/** A file named on the command line, where `-` is standard input, decoded. Throws an `Error` that says why not. */
export function readDecoded<T>(path: string, decode: (bytes: Buffer) => T): T {
  return reading(nameOf(path), () => decode(bytesOf(path === '-' ? 0 : path)));
}

/** The same file piece by piece, each read only when it is asked for. There is no limit on its size. */
export function* readChunks(path: string): Generator<Buffer> {
  try {
    yield* chunksOf(path === '-' ? 0 : path);
  } catch (error) {
    throw cannotRead(nameOf(path), error);
  }
}

export function readSource(path: string): Source {
  return { file: nameOf(path), text: readDecoded(path, decodeProgram) };
}

/** The file of `(load path)`: beside the loading file, or else in the working directory. */
function locate(path: string, from: string): string {
  const beside = isAbsolute(path) ? path : join(dirname(from), path);
  return existsSync(beside) ? beside : path;
}

export const sourceExists = (path: string, from: string): boolean => existsSync(locate(path, from));

export function loadSource(path: string, from: string): Source {
  const found = locate(path, from);
  return { file: found, text: reading(found, () => decodeProgram(bytesOf(found))) };
}
