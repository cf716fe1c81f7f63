import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import { percentDecode } from '../../model/percent.ts';

/** Listens on loopback alone. Browsers run no modules from `file:` URLs. */
async function serve(answer: RequestListener, port = 0) {
  const server = createServer(answer);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

// `dev` looks at the disk on each request, so a new build shows at once.
export const serveFolder = (dir: string, port?: number) => serve(sirv(dir, { dev: true }), port);

export const serveFiles = (files: Map<string, Uint8Array>, port?: number) =>
  serve(({ url = '' }, response) => {
    const name = percentDecode(url.replace(/^\/|\?.*/gs, '')) || 'index.html';
    const file = files.get(name);
    const type = lookup(name) ?? 'application/octet-stream';
    response.writeHead(file ? 200 : 404, { 'content-type': type }).end(file);
  }, port);
