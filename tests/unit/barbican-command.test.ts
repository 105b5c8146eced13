import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from './tooling/folder.ts';

const COMMAND = resolve('src/cli/barbican.ts');
const barbican = (args, cwd = '.') =>
  spawnSync(process.execPath, [COMMAND, ...args], { cwd, env: {}, encoding: 'utf8' });

test.each([
  [['--help'], ['barbican serve', 'barbican replay']],
  [
    ['serve', '-h'],
    ['--port', '--host', '--dir', '--base'],
  ],
  [
    ['replay', '-h'],
    ['--json', '--lang'],
  ],
])('%j prints the usage', (args, words) => {
  const { status, stdout } = barbican(args);
  for (const word of words) expect(stdout).toContain(word);
  expect(status).toBe(0);
});

test('an unknown command is named', () => {
  expect(barbican(['play'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no command "play".'),
  });
});

test('`replay --json` gives the released fields for a whole game and for a refused move', () => {
  const record = (move) => `version: 1\nplayers: [red, blue]\nmoves:\n  - ${move}\n`;
  const folder = folderWith({
    'whole.yaml': record('{ do: finish }'),
    'refused.yaml': record('{ do: place, tile: B, at: [1, 0] }'),
  });
  const { stdout } = barbican(['replay', '--json', 'whole.yaml', 'refused.yaml'], folder);
  const [whole, refused] = stdout.split('\n');
  expect(JSON.parse(whole)).toEqual({ ok: true, file: 'whole.yaml', turns: [], final: [0, 0] });
  expect(JSON.parse(refused)).toEqual({
    ok: false,
    file: 'refused.yaml',
    move: 0,
    rule: 'base-game.tile.match',
    line: 4,
    message: expect.stringMatching(/^refused\.yaml, line 4: Move 0 is refused\. \w/),
  });
});

test.each([
  ['flags', ['--port', '0', '--host', '127.0.0.1', '--base', 'wiki'], {}],
  ['the environment', [], { PORT: '0', BARBICAN_BASE: 'wiki' }],
])('`serve` takes its address from %s', async (_source, args, env) => {
  const dir = folderWith({ 'index.html': 'home' });
  const server = spawn(process.execPath, [COMMAND, 'serve', '--dir', dir, ...args], { env });
  onTestFinished(() => void server.kill());
  const said = String((await once(server.stdout, 'data'))[0]);
  expect(said).toMatch(/^Barbican is at http:\/\/127\.0\.0\.1:(?!4321\/)\d+\/wiki\/\n$/);
  expect(await (await fetch(said.slice(said.indexOf('http')))).text()).toBe('home');
});
