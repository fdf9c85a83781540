import { homedir } from 'node:os';
import { nearestName } from '../../scheme/globals.js';
import { printableLines, printLine } from '../output.js';
import { type Evaluator, remark } from './evaluator.js';

const OVERVIEW = `Type a definition, an expression, or a goal such as (appendo x y '(1 2)), whose unknown names are solved for.
  :more [N]        more answers of the last goal; so does Enter, or a lone ;
  :help NAME       what a form, relation or procedure does
  :load FILE       run a file
  :trace [on|off]  show relation calls as they happen
  :quit            leave; so does Ctrl-D
Tab completes a name. Ctrl-C stops a query, shows its answers so far and keeps the definitions.`;

function help({ session }: Evaluator, name: string): void {
  const text = name === '' || name.startsWith(':') ? OVERVIEW : session.help(name);
  if (text === undefined) {
    const nearest = nearestName(name, session.globals.names());
    throw new Error(`${name} is not defined${nearest === undefined ? '' : `; did you mean ${nearest}?`}`);
  }
  printLine(printableLines(text));
}

function load(evaluator: Evaluator, path: string): void {
  if (path === '') throw new Error(':load needs the name of a file');
  evaluator.load(path.replace(/^"(.*)"$/, '$1').replace(/^~(?=\/)/, homedir));
}

function more(evaluator: Evaluator, count: string): void {
  if (!/^([1-9]\d*)?$/.test(count)) throw new Error(':more takes a number of answers, 1 or more');
  evaluator.more(count === '' ? undefined : Number(count));
}

function trace(evaluator: Evaluator, setting: string): void {
  if (!['', 'on', 'off'].includes(setting)) throw new Error(':trace takes on or off');
  evaluator.tracing = setting === '' ? !evaluator.tracing : setting === 'on';
  remark(`tracing is ${evaluator.tracing ? 'on' : 'off'}`);
}

const COMMANDS = new Map(Object.entries({ help, load, more, trace }));

/** Carries out a line such as `:load lists.scm`. */
export function obey(evaluator: Evaluator, line: string): void {
  const [name] = line.slice(1).split(/\s/);
  const command = COMMANDS.get(name);
  if (command === undefined) throw new Error(`there is no command :${name}; :help lists them`);
  command(evaluator, line.slice(1 + name.length).trim());
}
