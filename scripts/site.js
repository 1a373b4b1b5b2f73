// The built site and a browser to open it, for the tests and the benchmarks.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
  '.wasm': 'application/wasm',
};
const BASE = '/some/where/';

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
};

/**
 * Serves a folder under a sub-path, as a host such as GitHub Pages would.
 * @param {string} folder
 * @param {(body: Buffer) => Buffer} [gzip] Compresses what is sent.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, gzip) {
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? '', 'http://localhost').pathname);
    const file = join(folder, path.slice(BASE.length) || 'index.html');
    const body = path.startsWith(BASE) ? await readFile(file).catch(() => null) : null;
    // GitHub Pages lets every file be cached for ten minutes.
    if (body) response.setHeader('cache-control', 'max-age=600');
    if (body && gzip) response.setHeader('content-encoding', 'gzip');
    response.writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(body && gzip ? gzip(body) : body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${BASE}`, close: () => server.close().closeAllConnections() };
}
