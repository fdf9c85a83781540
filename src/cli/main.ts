#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { optionsFrom, type SearchFlags, withSearchFlags } from './flags.js';
import { complain, print, printable } from './output.js';

const BAD_USAGE = 2;

// Each action imports its own code, so that no command pays for another at start-up.
const program = new Command('relato')
  .description('miniKanren in its own syntax. With no command, opens the REPL.')
  .version(version)
  .helpCommand(true)
  .configureOutput({ writeOut: print })
  .showHelpAfterError('(relato --help shows the usage)')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));

withSearchFlags(program.command('run'))
  .description('run Scheme files in order, in one environment, and print the value of each expression')
  .argument('<file...>', 'a Scheme file, or - for standard input')
  .action(async (files: string[], _flags: SearchFlags, command: Command) => {
    const { runFiles } = await import('./commands/run.js');
    if (!runFiles(files, optionsFrom(command.optsWithGlobals()))) process.exitCode = 1;
  });

withSearchFlags(program)
  .option('--js', "open Node's REPL with the library in scope")
  .allowExcessArguments()
  .action(async (flags: SearchFlags & { js?: boolean }) => {
    const [stray] = program.args.map(printable);
    if (stray !== undefined) program.error(`error: unknown command '${stray}'; to run a file: relato run FILE`);
    const { openRepl } = await (flags.js ? import('./commands/javascript.js') : import('./commands/repl.js'));
    openRepl(optionsFrom(flags));
  });

program.parseAsync().catch((error: unknown) => {
  complain(`relato: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
});
