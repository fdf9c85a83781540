import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { printLine } from '../output.js';

const LOOPBACK = '127.0.0.1';

/** All that is served. A request only picks from these, so it never names a path on the disk. */
const TYPE_OF = {
  'index.html': 'text/html',
  'style.css': 'text/css',
  'main.js': 'text/javascript',
  'worker.js': 'text/javascript',
  'LICENSES.txt': 'text/plain',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'unsafe-eval'", // Relations are compiled to JavaScript.
  "style-src 'self' 'unsafe-inline'", // The editor writes its own styles.
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': POLICY,
  'X-Content-Type-Options': 'nosniff',
  // After an upgrade, an old page must not meet a new worker.
  'Cache-Control': 'no-cache',
};

function answerRequests(): RequestListener {
  // This module is built to dist/commands, and the page to dist/playground.
  const read = (name: string): Buffer => readFileSync(new URL(`../playground/${name}`, import.meta.url));
  const files = new Map(Object.entries(TYPE_OF).map(([name, type]) => [`/${name}`, { type, body: read(name) }]));
  return ({ method, url = '/' }, response) => {
    const send = (status: number, body: Buffer | string, type = 'text/plain'): void => {
      const content = { 'Content-Type': `${type}; charset=utf-8`, 'Content-Length': Buffer.byteLength(body) };
      // Node leaves the body out of the answer to HEAD.
      response.writeHead(status, { ...HEADERS, ...content, ...(status === 405 && { Allow: 'GET, HEAD' }) }).end(body);
    };
    const [path] = url.split('?');
    const file = files.get(path === '/' ? '/index.html' : path);
    if (method !== 'GET' && method !== 'HEAD') send(405, 'Only GET and HEAD are allowed.\n');
    else if (file) send(200, file.body, file.type);
    else send(404, 'Not found. The playground is at /\n');
  };
}

function whyNot(port: number, { code, message }: NodeJS.ErrnoException): string {
  const advice = 'give another with --port, or --port 0 for any free one';
  if (code === 'EADDRINUSE') return `port ${port} is in use; ${advice}`;
  if (code === 'EACCES') return `you may not use port ${port}; ${advice}`;
  return `cannot serve on port ${port}: ${message}`;
}

export async function servePlayground(port: number): Promise<void> {
  const server = createServer(answerRequests()).listen(port, LOOPBACK);
  await once(server, 'listening').catch((error) => {
    throw new Error(whyNot(port, error));
  });
  const { address, port: chosen } = server.address() as AddressInfo;
  printLine(`The playground is at http://${address}:${chosen}/ (Ctrl-C stops it)`);
}
