const CODES = { bold: 1, dim: 2, red: 31, cyan: 36 };

export function hasColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function paint(style: keyof typeof CODES, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return hasColour(stream) ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
}
