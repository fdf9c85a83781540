import { homedir } from 'node:os';
import { nearestName } from '../../scheme/globals.js';
import { printable, printableLines, printLine } from '../output.js';
import { type Evaluator, remark } from './evaluator.js';

const OVERVIEW = `Type a definition, an expression, or a goal such as (appendo x y '(1 2)), whose unknown names are solved for.
  :more [N]        more answers of the last goal; so does Enter, or a lone ;
  :help NAME       what a form, relation or procedure does
  :load FILE       run a file
  :why [N] [all]   about the last query: the proof of answer N, why it had none, or why it did not end
  :trace [on|off]  show calls, answers and failures as they happen; add names of relations, or a number of lines
  :quit            leave; so does Ctrl-D
Tab completes a name. Ctrl-C stops a query, shows its answers so far and keeps the definitions.`;

const TRACE_LINES = 200;

function requireDefined({ session }: Evaluator, name: string): void {
  if (session.help(name) !== undefined) return;
  const nearest = nearestName(name, session.globals.names());
  throw new Error(`${name} is not defined${nearest === undefined ? '' : `; did you mean ${nearest}?`}`);
}

function help(evaluator: Evaluator, name: string): void {
  const isGeneral = name === '' || name.startsWith(':');
  if (!isGeneral) requireDefined(evaluator, name);
  printLine(printableLines(isGeneral ? OVERVIEW : (evaluator.session.help(name) as string)));
}

function load(evaluator: Evaluator, path: string): void {
  if (path === '') throw new Error(':load needs the name of a file');
  evaluator.load(path.replace(/^"(.*)"$/, '$1').replace(/^~(?=\/)/, homedir));
}

function more(evaluator: Evaluator, count: string): void {
  if (!/^([1-9]\d*)?$/.test(count)) throw new Error(':more takes a number of answers, 1 or more');
  evaluator.more(count === '' ? undefined : Number(count));
}

const wordsIn = (text: string): string[] => text.match(/\S+/g) ?? [];

function trace(evaluator: Evaluator, setting: string): void {
  const words = wordsIn(setting);
  const isOn = words.length === 0 ? evaluator.tracing === undefined : words[0] !== 'off';
  const only = words.filter((word, at) => !/^\d+$/.test(word) && !(at === 0 && /^(on|off)$/.test(word)));
  const mostLines = Number(words.find((word) => /^\d+$/.test(word)) ?? TRACE_LINES);
  if (mostLines === 0 || (!isOn && words.length > 1))
    throw new Error(':trace takes on, off, or names of relations and a number of lines, 1 or more');
  for (const name of only) requireDefined(evaluator, name);
  evaluator.tracing = isOn ? { only, mostLines } : undefined;
  remark(isOn ? `tracing is on${only.length > 0 ? ` for ${printable(only.join(', '))}` : ''}` : 'tracing is off');
}

function why(evaluator: Evaluator, setting: string): void {
  const words = wordsIn(setting);
  const [number, ...others] = words.filter((word) => word !== 'all');
  if (others.length > 0 || !/^[1-9]\d*$/.test(number ?? '1'))
    throw new Error(':why takes the number of an answer, 1 or more, or all, or both');
  evaluator.why(number === undefined ? undefined : Number(number) - 1, words.includes('all'));
}

const COMMANDS = new Map(Object.entries({ help, load, more, trace, why }));

/** Carries out a line such as `:load lists.scm`. */
export function obey(evaluator: Evaluator, line: string): void {
  const [name] = line.slice(1).split(/\s/);
  const command = COMMANDS.get(name);
  if (command === undefined) throw new Error(`there is no command :${name}; :help lists them`);
  command(evaluator, line.slice(1 + name.length).trim());
}
