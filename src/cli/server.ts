import compression from '@polka/compression';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

export interface ServerOptions {
  dir: string;
  host?: string;
  /** Any free port, unless given. */
  port?: number;
  /** The path under which the site was built to live, such as `/barbican/`. */
  base?: string;
}

export interface RunningServer {
  /** The site's home, base path and final slash included. */
  url: string;
  port: number;
  close(): Promise<void>;
}

export const LOOPBACK = '127.0.0.1';
const FOR_EVER = 'public, max-age=31536000, immutable';

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The names along a path, or nothing if it is malformed or leads somewhere hidden. */
function segmentsOf(path: string): string[] | undefined {
  try {
    const segments = path.split('/').filter(Boolean).map(decodeURIComponent);
    return segments.some((name) => /^\.(?!well-known$)|[/\\]/.test(name)) ? undefined : segments;
  } catch {
    return undefined;
  }
}

function sendNotFound(response: ServerResponse, dir: string, language?: string): void {
  const translated = language ? [join(dir, language, '404/index.html')] : [];
  const page = [...translated, join(dir, '404.html')].find(isFile);
  const body = page ? readFileSync(page) : '404';
  response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(body);
}

function siteHandler(dir: string, base: string): RequestListener {
  const compress = compression();
  // `dev` looks at the disk on each request, so that a rebuild needs no restart.
  const sendFile = sirv(dir, {
    dev: true,
    etag: true,
    extensions: ['html'],
    setHeaders(response, path) {
      if (/^\/(_astro|art)\//.test(path)) response.setHeader('Cache-Control', FOR_EVER);
    },
  });

  return (request, response) => {
    const [path = '', query = ''] = (request.url ?? '').split(/(\?.*)/);
    const redirect = (to: string): void => {
      response.writeHead(302, { Location: to.replace(/\/+/g, '/') + query }).end();
    };
    if (base !== '/' && (path === '/' || `${path}/` === base)) return redirect(base);

    const inSite = path.slice(base.length - 1);
    const segments = path.startsWith(base) ? segmentsOf(inSite) : undefined;
    if (segments && !path.endsWith('/') && isFile(join(dir, ...segments, 'index.html'))) {
      return redirect(`${path}/`);
    }

    response.setHeader('Vary', 'Accept-Encoding');
    compress(request, response, () => {
      const notFound = (): void => sendNotFound(response, dir, segments?.[0]);
      if (!segments) return notFound();
      // A range makes no sense of a compressed file, and sirv throws on one that runs backwards.
      delete request.headers.range;
      request.url = inSite;
      sendFile(request, response, notFound);
    });
  };
}

/** Serves a built site. Rejects with the system's own error when it cannot listen. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const base = `/${options.base ?? ''}/`.replace(/\/+/g, '/');
  const server = createServer(siteHandler(resolve(options.dir), base));
  await once(server.listen(options.port ?? 0, options.host || LOOPBACK), 'listening');

  const { address, family, port } = server.address() as AddressInfo;
  const literal = family === 'IPv6' ? `[${address}]` : address;
  const host = ['0.0.0.0', '::'].includes(address) ? 'localhost' : literal;
  return {
    url: `http://${host}:${port}${base}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
