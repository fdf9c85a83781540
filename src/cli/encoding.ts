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
export function decodeProgram(bytes: Buffer): string {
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

const SAMPLE_BYTES = 4096;

/** With no byte-order mark, UTF-16 shows by the zero in every space and Latin letter, always on the same side. */
export function encodingOf(bytes: Buffer): 'utf-8' | 'utf-16le' | 'utf-16be' {
  const mark = bytes.toString('hex', 0, 2);
  const zeros = [0, 0];
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  for (let at = 0; at < sample.length; at++) if (sample[at] === 0) zeros[at % 2]++;
  const mostlyAt = (side: number): boolean => zeros[side] > Math.max(sample.length / 10, 4 * zeros[1 - side]);
  if (mark === 'fffe' || mostlyAt(1)) return 'utf-16le';
  return mark === 'feff' || mostlyAt(0) ? 'utf-16be' : 'utf-8';
}

/** Prose is saved by word processors, so it may also be UTF-16 with no mark, or Windows-1252, which is a guess. */
export function decodeProse(bytes: Buffer): { text: string; warnings: string[] } {
  const encoding = encodingOf(bytes);
  if (new TextDecoder(encoding).decode(bytes).includes('\0')) {
    throw new Error('it holds NUL bytes, so it is binary or UTF-32; save it as plain text in UTF-8');
  }
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), warnings: [] };
  } catch {
    if (encoding !== 'utf-8') throw new Error('it is not valid UTF-16; save it as UTF-8');
  }
  const fault = `${placeOfBadByte(bytes)} is not UTF-8`;
  if (isMostlyUtf8(bytes)) {
    throw new Error(`${fault}, though other parts are; save it as UTF-8`);
  }
  // Unless it streams, some releases of Node decode this as Latin-1, which has no curly quotes.
  const text = new TextDecoder('windows-1252').decode(bytes, { stream: true });
  return { text, warnings: [`${fault}, so the file was read as Windows-1252`] };
}

/** Two Windows-1252 letters may happen to spell one in UTF-8, but seldom as often as they fail to. */
function isMostlyUtf8(bytes: Buffer): boolean {
  const beyondAscii = bytes.toString().replace(/[ -~\s]+/g, '');
  return beyondAscii.replaceAll('\ufffd', '').length >= beyondAscii.length / 2;
}
