import { GLOSSARY_PATH, rowAnchor, rulebookPath } from '../common/paths.ts';
import { suggest } from '../records/suggest.ts';
import type { Content, Translations } from './model.ts';
import type { ContentReader } from './reader.ts';

function headingsOf(translations: Translations): string[] {
  const [original] = Object.values(translations);
  return (original?.items ?? []).filter(({ tag }) => /^h\d$/.test(tag)).map(({ id }) => id);
}

/** The anchors of each page that is written in `content/`, by its path. */
function anchorsByPage({ rulebooks, pages, glossary }: Content): Map<string, string[]> {
  return new Map([
    [GLOSSARY_PATH, glossary.map(({ anchor }) => anchor)],
    ...rulebooks.map(
      ({ id, documents, entries, interactions, examples, tables }): [string, string[]] => [
        rulebookPath(id),
        [
          ...headingsOf(documents),
          ...[...entries, ...interactions].map((each) => each.id),
          ...examples.map(({ anchor }) => anchor),
          ...Object.entries(tables).flatMap(([table, { groups }]) => [
            table,
            ...groups.flatMap(({ rows }) => rows.map((row) => rowAnchor(table, row.id))),
          ]),
        ],
      ],
    ),
    ...Object.entries(pages).map(([name, page]): [string, string[]] => [
      `/${name}/`,
      headingsOf(page),
    ]),
  ]);
}

/** Checks links between written pages. Links to generated pages are checked once those are built. */
export function checkLinks(reader: ContentReader, content: Content): void {
  const pages = anchorsByPage(content);
  for (const link of content.links) {
    if (/^[a-z]+:/.test(link.href)) continue;
    const [path, anchor] = link.href.split('#');
    const page = path?.replace(/\?.*/, '') || link.page;
    const anchors = pages.get(page);
    const dead = (why: string, meant?: string): void =>
      reader.report(
        link,
        `Dead link "${link.href}": ${why}.${meant ? ` Did you mean "${meant}"?` : ''}`,
      );

    if (!page.startsWith('/')) dead('a link to one of our pages begins with "/" or "#"');
    else if (!anchors && page.startsWith('/rules/'))
      dead('there is no such page', suggest(page, [...pages.keys()]));
    else if (anchors && anchor && !anchors.includes(anchor))
      dead(`${page} has no such anchor`, suggest(anchor, anchors));
  }
}
