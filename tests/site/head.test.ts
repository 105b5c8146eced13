import { DomUtils, parseDocument } from 'htmlparser2';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { PAGES } from './built-pages.ts';
import { readAddress } from './built-site.ts';

const pathOf = (address) => new URL(address).pathname;

function tagsOf(address) {
  const { children } = parseDocument(readAddress(address));
  return (name) => DomUtils.getElementsByTagName(name, children);
}

test('a page names its own address and its translations', () => {
  const tags = tagsOf('/fr/rules/covid-19/');
  const [links, metas] = ['link', 'meta'].map((name) => tags(name).map(({ attribs }) => attribs));
  const openGraph = (name) => metas.find(({ property }) => property === `og:${name}`).content;
  const canonical = links.find(({ rel }) => rel === 'canonical').href;
  expect(canonical).toMatch(/^https?:.*\/fr\/rules\/covid-19\/$/);
  expect(openGraph('url')).toBe(canonical);
  expect(openGraph('description')).toMatch(/^Les règles/);

  const alternates = links.filter(({ rel }) => rel === 'alternate');
  const translations = PAGES.filter((address) => address.endsWith('/rules/covid-19/'));
  expect(alternates.map(({ hreflang, href }) => [hreflang, pathOf(href)]).sort()).toEqual([
    ...translations.map((address) => [address.split('/')[1], address]),
    ['x-default', '/en/rules/covid-19/'],
  ]);
});

test('robots.txt leads to a sitemap of every page but the not-found ones', () => {
  const listedIn = (address) =>
    [...readAddress(address).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, url]) => pathOf(url));
  const [sitemap] = listedIn(pathOf(/Sitemap: (.*)/.exec(readAddress('/robots.txt'))[1]));
  expect(listedIn(sitemap).sort()).toEqual(PAGES.filter((address) => !address.includes('404')));
});

test('every page has a security policy that lists its inline scripts', () => {
  for (const address of PAGES) {
    const tags = tagsOf(address);
    const policy = tags('meta').find(
      ({ attribs }) => attribs['http-equiv'] === 'content-security-policy',
    )?.attribs.content;
    expect(policy, address).toContain("default-src 'self'");
    expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
    // A browser does not check the scripts that come before the policy, but a host's header would.
    const scripts = tags('script').filter(
      ({ attribs }) => !attribs.src && !attribs.type?.endsWith('json'),
    );
    expect(scripts).not.toEqual([]);
    for (const script of scripts.map(DomUtils.textContent))
      expect(policy, `${address}: ${script.slice(0, 60)}`).toContain(
        createHash('sha256').update(script).digest('base64'),
      );
  }
});
