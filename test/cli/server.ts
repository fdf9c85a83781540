import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';

/** Builds today's page where this build of the command looks for it, and gives that folder. */
export function buildPageFor(command) {
  const folder = join(dirname(command), 'playground');
  execFileSync(process.execPath, ['scripts/build-playground.js', folder]);
  return folder;
}

/** Starts `relato playground`, and waits for it to print its URL. */
export async function startPlayground(command, port = 0) {
  const child = spawn(process.execPath, [command, 'playground', '--port', String(port)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
  const [url] = String(printed).match(/http:\S+/) ?? [];
  async function stop() {
    child.kill('SIGINT');
    await closed;
  }
  if (url) return { url, stop };
  await stop();
  throw new Error(`relato playground gave no URL, but: ${printed}`);
}
