import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 4096;
const MARKS: Record<string, string | undefined> = { fffe: 'utf-16le', feff: 'utf-16be' };

const markedEncoding = (bytes: Buffer): string | undefined => MARKS[bytes.toString('hex', 0, 2)];

/** With no byte-order mark, UTF-16 shows by the zero in every space and Latin letter, always on the same side. */
export function encodingOf(bytes: Buffer): string {
  const zeros = [0, 0];
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  for (let at = 0; at < sample.length; at++) if (sample[at] === 0) zeros[at % 2]++;
  const mostlyAt = (side: number): boolean => zeros[side] > Math.max(sample.length / 10, 4 * zeros[1 - side]);
  return markedEncoding(bytes) ?? (mostlyAt(1) ? 'utf-16le' : mostlyAt(0) ? 'utf-16be' : 'utf-8');
}

/** Where bytes stop being UTF-8: at the first one that decoding and encoding again does not give back. */
function describeBadByte(bytes: Buffer): string {
  const badAt = Buffer.from(bytes.toString()).findIndex((byte, at) => byte !== bytes[at]);
  const lines = new TextDecoder().decode(bytes.subarray(0, badAt), { stream: true }).split(/\r\n|\r|\n/);
  return `line ${lines.length}, column ${[...lines[lines.length - 1]].length + 1} is not UTF-8`;
}

/** Undefined for bytes that should be UTF-8 and are not. `ifBinary` says what a NUL means, and what to do. */
function decode(bytes: Buffer, encoding: string, ifBinary: string): string | undefined {
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) throw new Error(`it holds NUL bytes, so it is ${ifBinary}`);
  if (encoding === 'utf-8') return isUtf8(bytes) ? text : undefined;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not valid UTF-16; save it as UTF-8');
  }
}

/** UTF-8, or UTF-16 with its byte-order mark. A guess at any other encoding could silently change the text. */
export function decodeProgram(bytes: Buffer): string {
  const ifBinary = 'binary, UTF-32, or UTF-16 with no byte-order mark; save it as UTF-8';
  const text = decode(bytes, markedEncoding(bytes) ?? 'utf-8', ifBinary);
  if (text === undefined) throw new Error(`${describeBadByte(bytes)} (perhaps Latin-1); save it as UTF-8`);
  return text;
}

export type Prose = { text: string; warnings: string[] };

/** Prose is saved by word processors, so it may also be UTF-16 with no mark, or Windows-1252, which is a guess. */
export function decodeProse(bytes: Buffer): Prose {
  const unicode = decode(bytes, encodingOf(bytes), 'binary or UTF-32; save it as plain text in UTF-8');
  if (unicode !== undefined) return { text: unicode, warnings: [] };
  if (isMostlyUtf8(bytes)) throw new Error(`${describeBadByte(bytes)}, though other parts are; save it as UTF-8`);
  // Unless it streams, some releases of Node decode this as Latin-1, which has no curly quotes.
  const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  return { text, warnings: [`${describeBadByte(bytes)}, so the file was read as Windows-1252`] };
}

/** Two Windows-1252 letters may happen to spell one in UTF-8, but seldom as often as they fail to. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString().replace(/[ -~\s]+/g, '');
  return beyondAscii.replaceAll('\ufffd', '').length >= beyondAscii.length / 2;
}
