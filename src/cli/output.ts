import { writeSync } from 'node:fs';
import { whenReady } from './blocking.js';

const STDOUT = 1;
const STDERR = 2;
const CONTROL = /(?!\t)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;
const READER_LEFT = ['EPIPE', 'ECONNRESET', 'EOF'];

const MOST_HELD = 1 << 15;

let atLineStart = true;
let held = '';

/**
 * A search never returns to the event loop, so `process.stdout` would hoard all that a slow reader has not taken.
 * Writing to the descriptor waits for the reader, and leaves no stream half updated when Ctrl-C cuts in.
 */
function send(descriptor: number, text: string): void {
  if (process.platform === 'win32') {
    // Only the stream can write Unicode to a Windows console.
    const stream = descriptor === STDOUT ? process.stdout : process.stderr;
    if (stream.isTTY) return void stream.write(text);
  }
  const bytes = Buffer.from(text);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += whenReady(() => writeSync(descriptor, bytes, sent));
  } catch (error) {
    if (descriptor === STDERR) return;
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (READER_LEFT.includes(code)) process.exit();
    complain(`relato: cannot write the output: ${message}`);
    process.exit(1);
  }
}

/** Prints at the next `flush`, or before any other output. A write for each small piece would cost far more. */
export function printSoon(text: string): void {
  if (text === '') return;
  atLineStart = text.endsWith('\n');
  held += text;
  if (held.length > MOST_HELD) flush();
}

export function flush(): void {
  const text = held;
  held = '';
  if (text !== '') send(STDOUT, text);
}

export function print(text: string): void {
  printSoon(text);
  flush();
}

/** Ends the line that a program's `display` left open, if any. */
export function endLine(): void {
  if (!atLineStart) print('\n');
}

export function printLine(text: string): void {
  endLine();
  print(`${text}\n`);
}

export function complain(text: string): void {
  flush();
  send(STDERR, `${text}\n`);
}

/** Writes over the last line of a terminal's standard error. Empty text wipes it. */
export function showStatus(text: string): void {
  send(STDERR, `\r${text}\x1b[K`);
}

/** Text with the characters that a terminal would obey written as Scheme's escapes. */
export function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\x${character.charCodeAt(0).toString(16)};`);
}

/** The same for text whose line breaks are meant. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}
