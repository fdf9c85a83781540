import { EXAMPLES } from '../programs/examples.js';
import type { Doc } from './document.js';

const MAX_TITLE = 60;
/** A title is sought only near the start, as every one is worked out again at each keystroke. */
const MAX_SEARCHED = 2000;

function linesOf(text: string): string[] {
  const start = text.trimStart().slice(0, MAX_SEARCHED);
  return start.split('\n').map((line) => line.trim());
}

/** The example that it grew from, its opening comment, the first name it defines, or its first line of code. */
function programTitle(text: string): string {
  const lines = linesOf(text);
  const example = EXAMPLES.find((other) => other.text.startsWith(`${lines[0]}\n`));
  if (example) return example.text === text ? example.name : `${example.name} (edited)`;
  const first = lines.find((line) => /[\p{L}\p{N}]/u.test(line)) ?? lines[0];
  if (first.startsWith(';')) return first.replace(/^;+\s*/, '');
  const code = lines.filter((line) => !line.startsWith(';')).join(' ');
  return /^\s*\(def(?:rel|ine|matche)\s+\(?([^\s()]+)/.exec(code)?.[1] ?? code.trim();
}

export function titleOf({ kind, text, name, copy, damaged }: Doc): string {
  if (damaged) return `Damaged ${kind}`;
  const characters = [...(name || (kind === 'program' ? programTitle(text) : linesOf(text)[0]) || `Untitled ${kind}`)];
  const title = characters.slice(0, MAX_TITLE).join('') + (characters.length > MAX_TITLE ? '…' : '');
  return copy ? `${title} (copy)` : title;
}
