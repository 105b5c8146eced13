import { expect, test, vi } from 'vitest';
import { scratchSite } from './scratch-site.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 250 });

test(
  '`npm run dev` serves the search index, and keeps it current',
  { timeout: 480_000 },
  async () => {
    const { edit, start } = scratchSite({ BARBICAN_BASE: '/x/' });
    const { output } = start('dev', '--host', '127.0.0.1', '--port', '0');
    await eventually(() => expect(output()).toMatch(/http:\/\/127\.0\.0\.1:\d+/));
    const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(output())[0];
    const file = (name) => fetch(`${origin}/x/fr/search/pagefind/${name}`);

    expect((await file('pagefind.js')).headers.get('Content-Type')).toBe('text/javascript');
    expect((await file('pagefind-ui.js')).status).toBe(404);
    edit('rules/base-game/fr.mdx', (text) => text.replace('Les 72 tuiles', 'Six douzaines'));
    await eventually(async () => {
      const { records } = await (await file('lexicon.json')).json();
      expect(records).toContainEqual(
        expect.objectContaining({
          title: 'Six douzaines',
          address: '/x/fr/rules/base-game/#base-game.setup.tiles',
        }),
      );
    });
  },
);
