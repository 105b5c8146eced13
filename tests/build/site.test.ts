import { expect, test } from 'vitest';
import { scratchSite } from './scratch-site.ts';

const SLOW = { timeout: 480_000 };

test('a link to a page that is never built stops the build, at its line', SLOW, async () => {
  const { edit, build } = scratchSite();
  edit('pages/credits/fr.mdx', (text) => text.replace('\n---\n\n', '\n---\n\n[Ici](/nowhere/) '));
  const { code, output } = await build();
  expect(output).toContain('pages/credits/fr.mdx:6: Dead link "/nowhere/"');
  expect(code).not.toBe(0);
});

test('a draft language builds, at a publisher’s own address', SLOW, async () => {
  const { edit, build } = scratchSite({
    BARBICAN_SITE: 'https://rules.example',
    BARBICAN_BASE: '/x/',
  });
  edit('languages.yaml', (text) => `${text}\nde:\n  name: Deutsch\n  draft: true\n`);
  const { code, output, read } = await build();
  expect(code, output).toBe(0);

  const draft = read('de/rules/base-game/index.html');
  expect(draft).toMatch(/<html lang="de"/);
  expect(draft).toMatch(/<div class="prose" lang="en"/);
  expect(draft).toContain('This translation is unfinished');
  for (const page of ['rules/covid-19', 'credits']) {
    const [prose] = /<div class="prose".*<\/main>/s.exec(read(`de/${page}/index.html`));
    expect(prose).not.toContain('href="/x/en/');
  }
  expect(draft).toContain('class="term"');
  expect(draft).toContain('rel="canonical" href="https://rules.example/x/de/rules/base-game/"');
  expect(read('fr/rules/base-game/index.html')).not.toContain('Cette traduction est inachevée');
  expect(read('index.html')).toContain('href="/x/de/"');
  expect(read('robots.txt')).toContain('Sitemap: https://rules.example/x/sitemap-index.xml');
  expect(read('sitemap-0.xml')).toContain('<loc>https://rules.example/x/de/credits/</loc>');
});
