// Runs a Scheme file through the library, as a user's own script would.
import { readFileSync } from 'node:fs';
import { evaluate } from 'relato/scheme';

const output = [];
evaluate(readFileSync(process.argv[2], 'utf8'), { write: (text) => output.push(text) });
process.stdout.write(output.join(''));
