import { pretty } from '../scheme/printer.js';
import type { Value } from '../scheme/procedures.js';

/** A value as it stands after a label such as `x = `: its later lines are indented to match. */
export function afterLabel(label: string, value: Value, width: number): string {
  return pretty(value, width - label.length).replaceAll('\n', `\n${' '.repeat(label.length)}`);
}

export function fitsOneLine(text: string, width: number): boolean {
  return text.length <= width && !text.includes('\n');
}
