// Serves a page and its libraries on loopback.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

// Cross-origin isolation gives performance.now() its fine resolution.
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/**
 * @param {Record<string, string>} folders The folder to serve under each first segment of a path.
 * @returns {Promise<string>} The origin.
 */
export async function startServer(folders) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, 'http://127.0.0.1'); // also resolves any ".."
      const [, name, ...rest] = pathname.split('/');
      const body = await readFile(join(folders[name], ...rest));
      const type = TYPES[extname(pathname)] ?? 'text/plain';
      response.writeHead(200, { 'Content-Type': type, ...ISOLATED }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
