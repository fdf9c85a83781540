import { fork } from 'node:child_process';

/** Runs a script that calls `serve` in a Node process of its own, so that contestants share no heap and no JIT. */
export function startProcess(script, args = []) {
  const child = fork(script, args);
  return {
    ask: (request) =>
      new Promise((resolve, reject) => {
        child.removeAllListeners('exit');
        child.once('exit', () => reject(new Error(`${script} ${args.join(' ')} ended without a reply`)));
        child.once('message', resolve);
        child.send(request);
      }),
    stop: () => child.kill(),
  };
}

/** Replies to each `ask` of the parent process. */
export function serve(reply) {
  process.on('message', async (request) => process.send(await reply(request)));
}
