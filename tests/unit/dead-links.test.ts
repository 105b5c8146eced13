import { describe, expect, test } from 'vitest';
import { describeDeadLinks, findDeadLinks } from '../../src/site/dead-links.server.ts';
import { folderWith } from './tooling/folder.ts';

const SITE = { site: 'https://rules.example', base: '/x/', content: 'content' };

const deadIn = (html) =>
  findDeadLinks(
    folderWith({
      'en/index.html': `<p id="here"></p>${html}`,
      'en/rules/index.html': '<h2 id="règle.1"></h2>',
      'art/tiles.svg': '<svg><g id="A"/></svg>',
    }),
    SITE,
  );

describe('the links of a built site', () => {
  test.each([
    '<a href="#here">',
    '<a href="/x/en/rules/?own=tower#r%C3%A8gle.1">',
    '<a href="rules/">',
    '<link href="https://rules.example/x/en/">',
    '<a href="https://rules.example/neighbour/">',
    '<a href="https://elsewhere.example/x/missing/">',
    '<a href="mailto:someone">',
    '<img src="data:image/gif,">',
    '<svg><use href="/x/art/tiles.svg#A"/></svg>',
  ])('%s is sound', (html) => expect(deadIn(html)).toEqual([]));

  test.each([
    ['<a href="#there">', '/x/en/ has no such anchor'],
    ['<a href="/x/en/rules/#here">', '/x/en/rules/ has no such anchor'],
    ['<a href="#%">', '/x/en/ has no such anchor'],
    ['<svg><use href="/x/art/tiles.svg#B"/></svg>', '/x/art/tiles.svg has no such anchor'],
    ['<a href="/x/en/play/">', 'there is no such page or file'],
    ['<link href="https://rules.example/x/fr/">', 'there is no such page or file'],
    ['<img src="/x/art/missing.svg">', 'there is no such page or file'],
    ['<a href="/x/en/rules">', 'the address of a page ends with "/"'],
    ['<a href="/en/rules/">', 'it leads out of /x/'],
    ['<a href="https://">', 'it is not a valid address'],
  ])('%s is dead', (html, reason) =>
    expect(deadIn(html)).toMatchObject([{ page: 'en/index.html', reason }]),
  );
});

describe('a dead link’s report', () => {
  const written = [
    { file: 'pages/about/en.mdx', line: 5, href: '/play/', page: '/about/' },
    { file: 'pages/about/fr.mdx', line: 7, href: '/play/', page: '/about/' },
  ];
  const report = (page, href) => describeDeadLinks([{ page, href, reason: 'why' }], written, SITE);

  test('names the file and line that an editor wrote it at', () =>
    expect(report('fr/about/index.html', '/x/fr/play/')).toEqual([
      'content/pages/about/fr.mdx:7: Dead link "/play/": why.',
    ]));

  test('names the built page if no editor wrote it there', () =>
    expect(report('fr/index.html', '/x/fr/play/')).toEqual([
      'fr/index.html: Dead link "/x/fr/play/": why.',
    ]));
});
