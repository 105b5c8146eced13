import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchSite } from './scratch-site.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 250 });

test('`npm run dev` reloads the page as an editor types', { timeout: 480_000 }, async () => {
  const { edit, start } = scratchSite();
  const { output } = start('dev', '--host', '127.0.0.1', '--port', '0');
  const host = await eventually(() => {
    expect(output()).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
    return /127\.0\.0\.1:\d+/.exec(output())[0];
  });
  const page = async () => (await fetch(`http://${host}/en/rules/base-game/`)).text();
  const shows = (text) =>
    eventually(async () =>
      expect((await page()).includes(text), `${text}\n${output()}`).toBe(true),
    );
  await shows('The 72 tiles');

  // What an open page listens to.
  const socket = new WebSocket(`ws://${host}/`, 'vite-hmr');
  onTestFinished(() => socket.close());
  let heard = [];
  socket.addEventListener('message', ({ data }) => heard.push(JSON.parse(data).type));
  await once(socket, 'open');

  async function save(file, from, to) {
    heard = [];
    edit(file, (text) => text.replace(from, to));
    await eventually(() => expect(heard).toContain('full-reload'));
  }

  await save('rules/base-game/en.mdx', 'Tile by tile', 'Square by square');
  await shows('Square by square');
  await save('rules/base-game/en.mdx', 'The 72 tiles', 'Six dozen tiles');
  await shows('Six dozen tiles');
  await save('messages/en/site.yaml', 'Skip to the content', 'Leap to the content');
  await shows('Leap to the content');

  // A slip is reported, and mending it needs no restart.
  await save('rules/base-game/en.mdx', '(#scores)', '(#scroes)');
  await eventually(async () => {
    await page();
    expect(output()).toMatch(/base-game\/en\.mdx:\d+: Dead link "#scroes"/);
  });
  await save('rules/base-game/en.mdx', '[table of scores](#scroes)', '[price list](#scores)');
  await shows('price list');
});
