import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../../src/cli/server.ts';
import { folderWith } from './folder.ts';

const SCRIPT = 'console.log(1);'.repeat(50_000);

function siteFolder() {
  const folder = folderWith({
    'outside.txt': 'private',
    'site/.hidden': 'private',
    'site/index.html': 'home',
    'site/404.html': 'lost',
    'site/en/index.html': 'English',
    'site/cs/404/index.html': 'nenalezeno',
    'site/_astro/a.123.js': SCRIPT,
  });
  return join(folder, 'site');
}

async function site(base?: string) {
  const { url, port, close } = await startServer({ dir: siteFolder(), base });
  onTestFinished(close);
  // `fetch` would tidy the address and unpack the answer.
  async function ask(path: string, headers = {}) {
    const request = get({ host: '127.0.0.1', port, path, headers });
    const response: IncomingMessage = (await once(request, 'response'))[0];
    const bytes = await buffer(response);
    return { ...response.headers, status: response.statusCode, bytes, text: String(bytes) };
  }
  return { url, port, ask };
}

describe('the server', () => {
  test('listens on loopback and serves pages that are checked for changes', async () => {
    const { url, port, ask } = await site();
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    const page = await ask('/en/?a=1');
    expect(page).toMatchObject({ status: 200, text: 'English', 'cache-control': 'no-cache' });
    expect(await ask('/en/', { 'if-none-match': page.etag })).toMatchObject({ status: 304 });
  });

  test('adds the final slash, keeping the query and the host', async () => {
    const { ask } = await site();
    expect(await ask('/en?a=1')).toMatchObject({ status: 302, location: '/en/?a=1' });
    expect(await ask('//en')).toMatchObject({ location: '/en/' });
  });

  test('gzips on request, and lets hashed files be kept', async () => {
    const { ask } = await site();
    const script = await ask('/_astro/a.123.js', { 'accept-encoding': 'gzip' });
    expect(String(gunzipSync(script.bytes))).toBe(SCRIPT);
    expect(script['cache-control']).toContain('immutable');
    expect((await ask('/_astro/a.123.js')).text).toBe(SCRIPT);
    expect((await ask('/_astro/gone.js'))['cache-control']).toBeUndefined();
  });

  test.each([
    ['/cs/nic/', 'nenalezeno'],
    ['/en/nothing', 'lost'],
    ['/nothing', 'lost'],
    ['/index.html/a', 'lost'],
    ['/%E0%A4%A', 'lost'],
    ['/a%00b', 'lost'],
    ['/../outside.txt', 'lost'],
    ['/..%2Foutside.txt', 'lost'],
    ['/.hidden', 'lost'],
    [`/${'a'.repeat(300)}`, 'lost'],
    ['*', 'lost'],
  ])('answers %s with 404 and "%s"', async (path, text) => {
    const { ask } = await site();
    expect(await ask(path, { 'accept-encoding': 'gzip' })).toMatchObject({ status: 404, text });
  });

  test('survives a range that runs backwards', async () => {
    const { ask } = await site();
    expect(await ask('/en/', { range: 'bytes=5-2' })).toMatchObject({ text: 'English' });
  });

  test.each(['wiki', '/wiki/'])('serves under the base path %s', async (base) => {
    const { url, ask } = await site(base);
    expect(url).toMatch(/\d\/wiki\/$/);
    expect(await ask('/')).toMatchObject({ location: '/wiki/' });
    expect(await ask('/wiki/')).toMatchObject({ text: 'home' });
    expect(await ask('/wiki/en')).toMatchObject({ location: '/wiki/en/' });
    expect(await ask('/wiki/cs/nic')).toMatchObject({ status: 404, text: 'nenalezeno' });
    expect(await ask('/en/')).toMatchObject({ status: 404 });
  });
});

describe('the command', () => {
  const command = () => ['src/cli/serve.ts', '--dir', siteFolder()];
  const refusal = (args: string[], PORT = '') =>
    spawnSync(process.execPath, [...command(), ...args], { env: { PORT }, encoding: 'utf8' });

  /** What it prints, up to its address. */
  async function start() {
    const child = spawn(process.execPath, command(), { env: {} });
    onTestFinished(() => void child.kill());
    let said = '';
    for await (const line of createInterface(child.stdout)) {
      said += `${line}\n`;
      if (line.includes('http')) break;
    }
    return said;
  }

  test('moves on from the usual port when it is busy, and says so', async () => {
    await start();
    const said = await start();
    expect(said).toContain('Port 4321 is in use');
    expect(await (await fetch(said.slice(said.indexOf('http')))).text()).toBe('home');
  });

  test('explains a busy port that was asked for', async () => {
    const port = String((await site()).port);
    const stderr = `Port ${port} is in use: choose another with --port.\n`;
    expect(refusal(['--port', port])).toMatchObject({ status: 1, stderr });
    expect(refusal([], port)).toMatchObject({ status: 1, stderr });
  });

  test.each([
    [['--port', '70000'], 'not "70000"'],
    [['--port', 'abc'], 'not "abc"'],
    [['--dir', 'nowhere'], 'no folder "nowhere"'],
    [['--prot', '1'], '--prot'],
  ])('refuses %j', (args, reason) => {
    expect(refusal(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  });
});
