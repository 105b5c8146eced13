import { createHash } from 'node:crypto';
import { DomUtils, parseDocument } from 'htmlparser2';
import { builtPages, LANGUAGES } from './built-pages.ts';
import { expect, test } from './support.ts';

test.use({ javaScriptEnabled: false });

const pathOf = (address) => new URL(address).pathname;

test('a page names its own address and its translations', async ({ page }) => {
  await page.goto('fr/rules/covid-19/?own=tower');
  const canonical = await page.locator('link[rel=canonical]').getAttribute('href');
  expect(canonical).toMatch(/^https?:.*\/fr\/rules\/covid-19\/$/);
  await expect(page.locator('[property="og:url"]')).toHaveAttribute('content', canonical);
  await expect(page.locator('[property="og:description"]')).toHaveAttribute(
    'content',
    /^Les règles/,
  );
  const alternates = await page
    .locator('link[rel=alternate]')
    .evaluateAll((links) => links.map((link) => [link.hreflang, new URL(link.href).pathname]));
  expect(alternates).toEqual([
    ...LANGUAGES.map((language) => [language, `/${language}/rules/covid-19/`]),
    ['x-default', '/en/rules/covid-19/'],
  ]);
});

test('robots.txt leads to a sitemap of every page but the not-found ones', async ({ request }) => {
  const read = async (address) => (await request.get(pathOf(address))).text();
  const listed = (xml) => [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);
  const robots = await (await request.get('robots.txt')).text();
  const [sitemap] = listed(await read(/Sitemap: (.*)/.exec(robots)[1]));
  const pages = builtPages().filter((path) => !path.includes('404'));
  expect(
    listed(await read(sitemap))
      .map(pathOf)
      .sort(),
  ).toEqual(pages.map((path) => `/${path}`).sort());
});

test('every page has a security policy that lists its inline scripts', async ({ request }) => {
  for (const path of builtPages()) {
    const { children } = parseDocument(await (await request.get(`./${path}`)).text());
    const all = (tag) => DomUtils.getElementsByTagName(tag, children);
    const policy = all('meta').find(
      ({ attribs }) => attribs['http-equiv'] === 'content-security-policy',
    )?.attribs.content;
    expect(policy, `/${path}`).toContain("default-src 'self'");
    expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
    // A browser does not check the scripts that come before the policy, but a host's header would.
    const scripts = all('script').filter(
      ({ attribs }) => !attribs.src && !attribs.type?.endsWith('json'),
    );
    expect(scripts).not.toEqual([]);
    for (const script of scripts.map(DomUtils.textContent))
      expect(policy, `/${path}: ${script.slice(0, 60)}`).toContain(
        createHash('sha256').update(script).digest('base64'),
      );
  }
});
