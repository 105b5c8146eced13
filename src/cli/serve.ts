import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { SETTINGS } from '../common/settings.server.ts';
import { LOOPBACK, startServer, type RunningServer, type ServerOptions } from './server.ts';

const BUILT_SITE = fileURLToPath(new URL('../../dist', import.meta.url));
const USUAL_PORT = 4321;
const USAGE = `Usage: barbican serve [options], or in a checkout: npm start -- [options]

  --port NUMBER   or PORT; ${USUAL_PORT} unless it is busy, and 0 for any free port
  --host ADDRESS  ${LOOPBACK} unless given; 0.0.0.0 lets other devices in
  --dir FOLDER    the built site; the package's own unless given
  --base PATH     or BARBICAN_BASE; the path under which the site was built to live`;

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`The port must be a whole number from 0 to 65535, not "${text}".`);
}

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'EADDRINUSE';
}

async function listen(site: ServerOptions, port: number | undefined): Promise<RunningServer> {
  try {
    return await startServer({ ...site, port: port ?? USUAL_PORT });
  } catch (cause) {
    if (!isBusy(cause)) throw new Error(`Cannot listen there. ${String(cause)}`, { cause });
    if (port !== undefined) {
      throw new Error(`Port ${port} is in use: choose another with --port.`, { cause });
    }
    const server = await startServer(site);
    console.log(`Port ${USUAL_PORT} is in use, so this is port ${server.port}.`);
    return server;
  }
}

async function serve(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      dir: { type: 'string', default: BUILT_SITE },
      base: { type: 'string', default: SETTINGS.base },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { dir, host, base, help } = values;
  if (help) return console.log(USAGE);

  const asked = values.port ?? (process.env.PORT || undefined);
  const port = asked === undefined ? undefined : parsePort(asked);
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`There is no folder "${dir}" to serve: build the site with \`npm run build\`.`);
  }
  const { url } = await listen({ dir, host, base }, port);
  console.log(`Barbican is at ${url}`);
}

try {
  await serve();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
