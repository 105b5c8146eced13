import { expect, onTestFinished, test, vi } from 'vitest';
import { fixtureSite } from '../unit/support/fixture-site.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 400_000, interval: 250 });

test(
  '`npm run dev` keeps the page and the search index current as an editor types',
  { timeout: 900_000 },
  async () => {
    const { edit, start } = fixtureSite({ BARBICAN_BASE: '/x/' });
    const { output } = start('dev', '--host', '127.0.0.1', '--port', '0');
    const host = await eventually(() => {
      expect(output()).toMatch(/http:\/\/127\.0\.0\.1:\d+/);
      return /127\.0\.0\.1:\d+/.exec(output())[0];
    });
    const page = async () => (await fetch(`http://${host}/x/en/rules/covid-19/`)).text();
    const shows = (text) =>
      eventually(async () =>
        expect((await page()).includes(text), `${text}\n${output()}`).toBe(true),
      );
    await shows('Lay out the cards and tokens');

    // What an open page listens to.
    const socket = new WebSocket(`ws://${host}/`, 'vite-hmr');
    onTestFinished(() => socket.close());
    let heard = [];
    socket.addEventListener('message', ({ data }) => heard.push(JSON.parse(data).type));
    await eventually(() => expect(socket.readyState).toBe(WebSocket.OPEN));

    async function save(file, from, to) {
      heard = [];
      edit(file, from, to);
      await eventually(() => expect(heard).toContain('full-reload'));
    }

    const PAGE = 'rules/covid-19/en.mdx';
    await save(PAGE, 'Shuffle the Covid tile in with', 'Mix the Covid tile in with');
    await shows('Mix the');
    await save('messages/en/site.yaml', 'Skip to the content', 'Leap to the content');
    await shows('Leap to the content');

    const searchFile = (name) => fetch(`http://${host}/x/en/search/pagefind/${name}`);
    expect((await searchFile('pagefind.js')).headers.get('Content-Type')).toBe('text/javascript');
    expect((await searchFile('pagefind-ui.js')).status).toBe(404);
    await save(PAGE, 'Lay out the cards and tokens', 'Put out the cards');
    await shows('Put out the cards');
    await eventually(async () => {
      const { records } = await (await searchFile('lexicon.json')).json();
      expect(records).toContainEqual(
        expect.objectContaining({
          title: 'Put out the cards',
          address: '/x/en/rules/covid-19/#covid-19.setup.cards',
        }),
      );
    });

    // A slip is reported, and mending it needs no restart.
    await save(PAGE, '[add to this list](#features-at-risk)', '[add to this list](#scroes)');
    await eventually(async () => {
      await page();
      expect(output()).toMatch(/covid-19\/en\.mdx:\d+: Dead link "#scroes"/);
    });
    await save(PAGE, '[add to this list](#scroes)', '[lengthen it](#features-at-risk)');
    await shows('lengthen it');
  },
);
