import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Source } from '../scheme/errors.js';
import { whenReady } from './blocking.js';
import { decodeProgram, decodeProse, type Prose } from './encoding.js';

export const STANDARD_INPUT = '<stdin>';

const MOST_MEBIBYTES = 16;
const CHUNK_BYTES = 65_536;
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

/** A path, or 0 for standard input. */
type File = string | 0;

const fileOf = (argument: string): File => (argument === '-' ? 0 : argument);
const nameOf = (file: File): string => (file === 0 ? STANDARD_INPUT : file);

/** Reads by chunks, since a pipe or a device has no size to ask for and may never end. */
function* chunksOf(file: File): Generator<Buffer> {
  const descriptor = file === 0 ? file : openSync(file, 'r');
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

function cannotRead(file: File, error: unknown): Error {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Error(`cannot read ${nameOf(file)}: ${REASONS[code] ?? message}`);
}

function readWhole<T>(file: File, decode: (bytes: Buffer) => T): T {
  const parts: Buffer[] = [];
  let total = 0;
  try {
    for (const chunk of chunksOf(file)) {
      parts.push(chunk);
      total += chunk.length;
      if (total > MOST_MEBIBYTES * 2 ** 20) throw new Error(`it is larger than the limit of ${MOST_MEBIBYTES} MiB`);
    }
    return decode(Buffer.concat(parts));
  } catch (error) {
    throw cannotRead(file, error);
  }
}

const sourceIn = (file: File): Source => ({ file: nameOf(file), text: readWhole(file, decodeProgram) });

// These read a file named on the command line, where `-` is standard input. They throw an `Error` that says why not.
export const readSource = (path: string): Source => sourceIn(fileOf(path));
export const readProse = (path: string): Prose => readWhole(fileOf(path), decodeProse);

/** The same file piece by piece, each read only when it is asked for. There is no limit on its size. */
export function* readChunks(path: string): Generator<Buffer> {
  try {
    yield* chunksOf(fileOf(path));
  } catch (error) {
    throw cannotRead(fileOf(path), error);
  }
}

/** The file of `(load path)`: beside the loading file, or else in the working directory. */
function locate(path: string, from: string): string {
  const beside = isAbsolute(path) ? path : join(dirname(from), path);
  return existsSync(beside) ? beside : path;
}

export const sourceExists = (path: string, from: string): boolean => existsSync(locate(path, from));
export const loadSource = (path: string, from: string): Source => sourceIn(locate(path, from));
