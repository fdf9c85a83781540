#!/usr/bin/env node
import { complain, printable } from './output.js';

/** `relato run FILE…` with no flag leaves nothing to parse, so starts without commander. */
async function main([command, ...files]: string[]): Promise<void> {
  if (command === 'run' && files.length > 0 && files.every((file) => !/^-./.test(file))) {
    const { runFiles } = await import('./commands/run.js');
    if (!runFiles(files, {})) process.exitCode = 1;
  } else {
    const { program } = await import('./program.js');
    await program.parseAsync();
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  complain(`relato: ${printable(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
});
