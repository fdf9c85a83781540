import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { COMMAND, relato } from './command.js';
import { buildPageFor, startPlayground } from './server.js';

const FILES = {
  'LICENSES.txt': 'text/plain',
  'index.html': 'text/html',
  'main.js': 'text/javascript',
  'style.css': 'text/css',
  'worker.js': 'text/javascript',
};

let folder: string;
let server: Awaited<ReturnType<typeof startPlayground>>;
beforeAll(async () => {
  folder = buildPageFor(COMMAND);
  server = await startPlayground(COMMAND);
}, 120_000);
afterAll(() => server?.stop());

const built = (name) => readFileSync(join(folder, name), 'utf8');

test('the build makes the page, with the licences of what it bundles', () => {
  expect(readdirSync(folder).sort()).toEqual(Object.keys(FILES));
  for (const name of ['relato', '@codemirror/view', '@lezer/common', 'style-mod'])
    expect(built('LICENSES.txt')).toMatch(new RegExp(`^${name} \\d`, 'm'));
  expect(built('style.css')).not.toContain('@import');
});

test('it is bound to loopback, and port 0 picks a port', () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
});

test.each(Object.entries(FILES))('%s is served as %s', async (name, type) => {
  const response = await fetch(server.url + name);
  expect(response.headers.get('content-type')).toBe(`${type}; charset=utf-8`);
  expect(await response.text()).toBe(built(name));
});

test.each(['', '?from=here'])('/%s is the page', async (query) => {
  expect(await (await fetch(server.url + query)).text()).toBe(built('index.html'));
});

test('HEAD gives the length alone', async () => {
  const response = await fetch(server.url, { method: 'HEAD' });
  expect(Number(response.headers.get('content-length'))).toBe(Buffer.byteLength(built('index.html')));
  expect(await response.text()).toBe('');
});

test.each(['POST', 'PUT', 'DELETE', 'OPTIONS'])('%s is refused', async (method) => {
  const { status, headers } = await fetch(server.url, { method });
  expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD']);
});

// `fetch` would tidy these paths before sending them.
test.each(['/missing', '/../cli.cjs', '/%2e%2e/cli.cjs', '/main.js/', '/%', '//'])('%s is not found', async (path) => {
  const [response] = await once(get(server.url, { path }), 'response');
  expect(response.resume().statusCode).toBe(404);
});

test.each(['', 'worker.js'])('the policy of /%s allows nothing from the network', async (name) => {
  const policy = (await fetch(server.url + name, { method: 'HEAD' })).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'");
  const sources = new Set(policy.split('; ').flatMap((directive) => directive.split(' ').slice(1)));
  expect(sources).toEqual(new Set(["'none'", "'self'", "'unsafe-eval'", "'unsafe-inline'", 'data:']));
});

test('a port in use is an error, and is free again after Ctrl-C', async () => {
  const first = await startPlayground(COMMAND);
  onTestFinished(first.stop);
  const { port } = new URL(first.url);
  expect(relato(['playground', '--port', port])).toEqual({
    status: 1,
    stdout: '',
    stderr: `relato: port ${port} is in use; give another with --port, or --port 0 for any free one\n`,
  });
  await first.stop();
  const second = await startPlayground(COMMAND, Number(port));
  onTestFinished(second.stop);
  expect(second.url).toBe(first.url);
});

test.each(['65536', '-1', '1.5', 'web', '', '0x50'])('--port "%s" is bad usage', (port) => {
  const { status, stderr } = relato(['playground', `--port=${port}`]);
  expect(status).toBe(2);
  expect(stderr).toContain('Give a whole number up to 65535');
});

test('a flag that it would ignore is bad usage', () => {
  const { status, stderr } = relato(['playground', '--port', '0', '--timeout', '1']);
  expect(status).toBe(2);
  expect(stderr).toContain("playground has no option '--timeout'");
});
