import { WriteStream } from 'node:tty';

const CODES = { bold: 1, dim: 2, red: 31, cyan: 36 };

/** Node reads FORCE_COLOR, NO_COLOR and TERM. `util.styleText` would do all of this file, but needs Node 20.18. */
export function hasColour(stream: NodeJS.WriteStream): boolean {
  return (stream.isTTY || 'FORCE_COLOR' in process.env) && WriteStream.prototype.hasColors();
}

export function paint(style: keyof typeof CODES, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return hasColour(stream) ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}
