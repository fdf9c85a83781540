#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { SEARCHES } from '../search/engines.js';
import type { Options } from '../search/options.js';
import { runFiles } from './commands/run.js';
import { complain, print, printable } from './output.js';
import { describeError } from './report.js';

const BAD_USAGE = 2;
// Always the same, as a browser keeps saved work by port.
const PLAYGROUND_PORT = 8642;
const SOLVE_SECONDS = 10;
const NOT_WITH_HTML = ['json', 'batch', 'explain', 'hint', 'check'];
const SOLVE_HELP = `
A puzzle file has a line for each category, then the clues and any questions:
  Name: Ann, Bob
  Pet: cat, dog
  1. Ann does not have the cat.
  Who has the dog?

Exit codes: 0 one solution, 1 unreadable, 2 bad usage, 3 several, 4 none,
5 stopped at a limit.`;

interface SearchFlags {
  readonly search?: Options['search'];
  readonly maxSteps?: number;
  /** In milliseconds. */
  readonly timeout?: number;
}

const DURATIONS = 'seconds, or 500ms, 2s, 1m';
const MILLISECONDS_IN: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };

function parseCount(text: string): number {
  const count = Number(text);
  if (/^\d/.test(text) && Number.isSafeInteger(count) && count > 0) return count;
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

function parseDuration(text: string): number {
  const [, amount, unit = 's'] = /^(\d+|\d*\.\d+)(ms|s|m)?$/.exec(text) ?? [];
  // Rounding keeps 1.1 s from becoming 1100.0000000000002 ms in a message.
  if (Number(amount) > 0) return Number((Number(amount) * MILLISECONDS_IN[unit]).toPrecision(12));
  throw new InvalidArgumentError('Give seconds, more than 0, or a time with a unit: 500ms, 2s, 1m.');
}

function withSearchFlags(command: Command): Command {
  const search = new Option('--search <order>', 'the order of search; interleave if not given');
  return command
    .addOption(search.choices(SEARCHES))
    .option('--max-steps <count>', 'stop a top-level form after this many steps', parseCount)
    .option('--timeout <time>', `stop a top-level form after this long: ${DURATIONS}`, parseDuration);
}

function optionsFrom({ search, maxSteps, timeout }: SearchFlags): Options {
  return { search, maxSteps, timeoutMs: timeout };
}

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InvalidArgumentError('Give a whole number, 0 or more.');
}

function parseSize(text: string): { rows: number; categories: number } {
  const [, rows, categories] = /^(\d+)[x\u00d7](\d+)$/i.exec(text) ?? [];
  if (rows !== undefined) return { rows: Number(rows), categories: Number(categories) };
  throw new InvalidArgumentError('Give rows and categories, such as 5x4.');
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('Give a whole number up to 65535, or 0 for any free port.');
}

// The other actions import their own code, so that `run` does not pay for them at start-up.
const program = new Command('relato')
  .description('miniKanren in its own syntax, and logic puzzles in English. With no command, opens the REPL.')
  .version(version)
  .helpCommand(true)
  .configureOutput({ writeOut: print })
  .showHelpAfterError('(relato --help shows the usage)')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));

withSearchFlags(program.command('run'))
  .description('run Scheme files in order, in one environment, and print the value of each expression')
  .argument('<file...>', 'a Scheme file, or - for standard input')
  .option('--own-kanren', 'load every file, so that a program which brings its own miniKanren runs on that')
  .option('--why', 'explain each failed test, empty result and stop')
  .action(async (files: string[], { ownKanren = false, why = false }, command: Command) => {
    const run = why ? (await import('./commands/why.js')).runExplaining : runFiles;
    if (!run(files, optionsFrom(command.optsWithGlobals()), ownKanren)) process.exitCode = 1;
  });

program
  .command('solve')
  .description('solve a logic-grid puzzle written in English')
  .argument('<file>', 'a puzzle file, or - for standard input')
  .option('--json', 'print the result as one JSON object')
  .option('--batch', 'read JSON Lines of {id, text}, and print a JSON object for each')
  .option('--explain', 'list steps that a person can follow')
  .addOption(new Option('--hint', 'give only the first step').conflicts(['explain', 'check']))
  .option('--check', 'list the clues that could be dropped, and grade the difficulty')
  .addOption(new Option('--html', 'print a web page with the filled grid').conflicts(NOT_WITH_HTML))
  .option('--max-steps <count>', 'stop a search after this many steps', parseCount)
  .option('--timeout <time>', `stop after this long: ${DURATIONS}; ${SOLVE_SECONDS}s if not given`, parseDuration)
  .addHelpText('after', SOLVE_HELP)
  .action(async (file: string, _flags: unknown, command: Command) => {
    const flags = command.optsWithGlobals();
    if (flags.search) command.error("error: solve has no option '--search'");
    const { solveBatch, solveFile } = await import('./commands/solve.js');
    const { maxSteps, timeout: timeoutMs = SOLVE_SECONDS * 1000, explain, hint, check } = flags;
    const options = { maxSteps, timeoutMs, explain, hint, check };
    process.exitCode = flags.batch ? solveBatch(file, options) : solveFile(file, options, flags);
  });

program
  .command('generate')
  .description('print a new logic-grid puzzle that has one solution and needs every clue')
  .option('--size <rows>x<categories>', 'such as 5x4, which is the default', parseSize)
  .option('--seed <number>', 'the same seed gives the same puzzle; random if not given', parseSeed)
  .addOption(new Option('--difficulty <grade>', 'how hard it is').choices(['easy', 'medium', 'hard']))
  .option('--categories <file>', 'your own category lines, such as "Pet: cat, dog, fish"; - for standard input')
  .option('--html', 'print a web page with a blank grid')
  .action(async (_flags: unknown, command: Command) => {
    const { generate } = await import('./commands/generate.js');
    const flags = command.optsWithGlobals();
    generate(flags, { maxSteps: flags.maxSteps, timeoutMs: flags.timeout });
  });

program
  .command('playground')
  .description('serve a web page for trying programs and puzzles, to this computer only')
  .option('--port <number>', 'the port to serve on; 0 for any free one', parsePort, PLAYGROUND_PORT)
  .action(async ({ port }: { port: number }, command: Command) => {
    const stray = program.options.find((option) => option.attributeName() in program.opts());
    if (stray) command.error(`error: playground has no option '${stray.long}'`);
    const { servePlayground } = await import('./commands/playground.js');
    await servePlayground(port);
  });

withSearchFlags(program)
  .option('--js', "open Node's REPL with the library in scope")
  .allowExcessArguments()
  .action(async (flags: SearchFlags & { js?: boolean }) => {
    const [stray] = program.args.map(printable);
    if (stray !== undefined)
      program.error(
        `error: unknown command '${stray}'; to run a file: relato run FILE; to solve a puzzle: relato solve FILE`,
      );
    const { openRepl } = await (flags.js ? import('./commands/javascript.js') : import('./commands/repl.js'));
    openRepl(optionsFrom(flags));
  });

program.parseAsync().catch((error: unknown) => {
  complain(describeError(error));
  process.exitCode = 1;
});
