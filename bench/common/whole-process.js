import { spawnSync } from 'node:child_process';

export const isInstalled = (program) => spawnSync(program, ['--version']).status === 0;

/** GNU time reports the processor time and peak memory of any command. Without it, both are NaN. */
const WATCH = isInstalled('time') ? ['time', '-f', '%U %S %M'] : [];

/** The command for a file that `RELATO_PEER` stands for. */
export const peerCommand = (peer, file) => ['sh', '-c', `${peer} "$1"`, 'sh', file];

/** Runs a command to its end, without the variables that change how Node starts. */
export function runProcess(command) {
  const [file, ...args] = [...WATCH, ...command].map(String);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(file, args, { encoding: 'utf8', env, maxBuffer: 2 ** 28 });
  const wallMs = performance.now() - started;
  const [user, system, kibibytes] = WATCH.length > 0 ? stderr.trim().split('\n').at(-1).split(' ').map(Number) : [];
  return { status, stdout, stderr, wallMs, processorMs: (user + system) * 1000, mebibytes: kibibytes / 1024 };
}
