// An engine's `command` starts a process that prints the milliseconds of two runs of its queries, then an answer a line.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInstalled, peerCommand, runProcess } from '../common/whole-process.js';
import { QUERIES } from './queries.js';

const here = (file) => fileURLToPath(new URL(file, import.meta.url));

const TIME_MAIN = `
(define (timed-main)
  (let* ((started (real-time)) (answers (main)))
    (write (- (real-time) started))
    (newline)
    answers))
(timed-main)
(for-each (lambda (answer) (write answer) (newline)) (timed-main))`;

const relato = (...args) => [process.execPath, here('process.js'), ...args];

function fileOf(text, folder) {
  const file = join(folder, 'program.scm');
  writeFileSync(file, text);
  return file;
}

export function schemeEngine(name, search, folder) {
  return { name, runs: () => true, command: ({ text }) => relato('scheme', fileOf(text, folder), search) };
}

/** The engines that this machine has. The first is the one that the others are compared with. */
export function availableEngines(peer, folder) {
  return [
    peer && {
      name: 'Peer',
      runs: () => true,
      command: ({ text }) => peerCommand(peer, fileOf(text + TIME_MAIN, folder)),
    },
    schemeEngine('Scheme', 'interleave', folder),
    {
      name: 'JavaScript',
      omitsConstraints: true,
      runs: ({ name }) => name in QUERIES,
      command: ({ name, times }) => relato('javascript', name, times),
    },
    {
      ...schemeEngine('Depth-first', 'depth-first', folder),
      reorders: true,
      runs: ({ asksForAll }) => asksForAll,
    },
    isInstalled('swipl') && {
      name: 'SWI-Prolog',
      runs: ({ name }) => name === 'einstein' || name === 'reverse',
      command: ({ name, times }) => [
        'swipl',
        '-O',
        '-g',
        times ? `main(${name}, ${times})` : 'writeln(0), writeln(0)',
        '-t',
        'halt',
        here('programs.pl'),
      ],
    },
  ].filter(Boolean);
}

export function sample(engine, program) {
  const { status, stdout, stderr, mebibytes } = runProcess(engine.command(program));
  const [first, second, ...answers] = stdout.trim().split('\n');
  const ms = Number.parseFloat(second);
  if (status !== 0 || Number.isNaN(ms))
    throw new Error(`${engine.name} failed on ${program.name}:\n${stdout}${stderr}`);
  return { firstMs: Number.parseFloat(first), ms, answers, mebibytes };
}
