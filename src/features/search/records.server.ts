/** Everything that can be found, in one language. */
import { pageAddress } from '../../common/addresses.server.ts';
import { remaining, type Alternatives } from '../../common/needs.ts';
import { glossaryPath, rowAnchor, rulebookPath } from '../../common/paths.ts';
import { exampleName } from '../../content/examples/read.ts';
import { content, translator } from '../../content/index.ts';
import type { Lesson } from '../../content/lessons/read.ts';
import type { Entry, Rulebook } from '../../content/model.ts';
import { BASE_GAME } from '../../engine/base-game/index.ts';
import { needsOfNote } from '../selection/interactions.server.ts';
import { needsName } from '../selection/names.server.ts';
import { allOf, alwaysOwned } from '../selection/needs-attributes.server.ts';
import type { SearchRecord } from './model.ts';

export interface Indexed {
  readonly record: SearchRecord;
  /** Words that find it without being in it, such as the heading above it. */
  readonly context: readonly string[];
}

function nameOf(expansion: string, language: string): string {
  return content().catalogue.expansions[expansion]?.name[language] ?? expansion;
}

function belongingTo(
  expansion: string,
  needs: Alternatives = [[expansion]],
): Pick<SearchRecord, 'expansion' | 'needs'> {
  return {
    expansion: expansion === BASE_GAME.id ? undefined : expansion,
    needs: remaining(alwaysOwned(), needs),
  };
}

function headingsAbove({ documents }: Rulebook, language: string): Map<string, string> {
  let heading = '';
  return new Map(
    documents[language]?.items.map(({ tag, id, text }) => {
      if (/^h\d$/.test(tag)) heading = text;
      return [id, heading];
    }),
  );
}

function rulebookRecords(book: Rulebook, language: string): Indexed[] {
  const t = translator(language);
  const bookName = nameOf(book.id, language);
  const headings = headingsAbove(book, language);
  const cited = Map.groupBy(
    content().links.filter(({ file }) => file === book.documents[language]?.file),
    ({ href }) => href.split('#')[1],
  );
  const noteNeeds = new Map(
    book.interactions.flatMap((block) =>
      block.notes.map((note) => [note.id, needsOfNote(block, note)]),
    ),
  );
  const indexed = (
    anchor: string,
    label: string,
    found: Pick<SearchRecord, 'kind' | 'title' | 'text' | 'authority'>,
    needs?: Alternatives,
  ): Indexed => {
    const belonging = belongingTo(book.id, needs);
    const others = needs ? needsName(language, remaining(alwaysOwned(book.id), needs)) : '';
    const terms = content().glossary.filter(({ rule }) => rule === anchor);
    return {
      record: {
        ...found,
        ...belonging,
        address: pageAddress(language, rulebookPath(book.id, anchor)),
        place: [bookName, label],
        terms: terms.map(({ name }) => name[language] ?? ''),
        citations: cited.get(anchor)?.length,
      },
      context: [
        ...terms.map((term) => `${term.name[language]} ${term.plainDefinition[language]}`),
        belonging.expansion ? bookName : '',
        headings.get(anchor) ?? '',
        found.kind === 'example' ? label : others,
      ],
    };
  };

  const fromEntry = ({ id, kind, number, authority, title, text }: Entry): Indexed =>
    indexed(
      id,
      kind === 'rule' || kind === 'note'
        ? t(`entry.${kind}`, { number })
        : t(`search.kind.${kind}`),
      {
        kind,
        title: title[language] ?? '',
        text: text[language] ?? '',
        authority: { id: authority, name: t(`authority.${authority}.name`) },
      },
      noteNeeds.get(id),
    );

  return [
    ...book.entries.map(fromEntry),
    ...book.examples.map((example) =>
      indexed(example.anchor, exampleName(example, t), {
        kind: 'example',
        title: example.title[language] ?? '',
        text: example.plainCaption[language] ?? '',
      }),
    ),
    ...Object.entries(book.tables).flatMap(([table, { of, caption, groups }]) =>
      groups
        .flatMap(({ rows }) => rows)
        .map(({ id, needs }) =>
          indexed(
            rowAnchor(table, id),
            t('search.kind.row'),
            {
              kind: 'row',
              title: content().catalogue[of][id]?.name[language] ?? id,
              text: caption[language] ?? '',
            },
            allOf({ all: [book.id] }, needs),
          ),
        ),
    ),
  ];
}

function lessonRecord({ course, path, record: { lesson } }: Lesson, language: string): Indexed {
  const belonging = belongingTo(course);
  const record: SearchRecord = {
    ...belonging,
    kind: 'lesson',
    address: pageAddress(language, path),
    title: lesson.title[language] ?? '',
    text: lesson.text[language] ?? '',
    place: [nameOf(course, language), translator(language)('lesson.kind')],
  };
  return {
    record,
    context: [record.place[1] ?? '', belonging.expansion ? nameOf(course, language) : ''],
  };
}

export function recordsOf(language: string): Indexed[] {
  const { rulebooks, glossary, courses } = content();
  return [
    ...rulebooks.flatMap((book) => rulebookRecords(book, language)),
    ...courses.flatMap(({ lessons }) => lessons.map((lesson) => lessonRecord(lesson, language))),
    ...glossary.map(({ anchor, expansion, name, plainDefinition }): Indexed => {
      const belonging = belongingTo(expansion);
      const record: SearchRecord = {
        ...belonging,
        kind: 'term',
        address: pageAddress(language, glossaryPath(anchor)),
        title: name[language] ?? '',
        text: plainDefinition[language] ?? '',
        place: [nameOf(expansion, language), translator(language)('glossary.title')],
      };
      return { record, context: belonging.expansion ? [nameOf(expansion, language)] : [] };
    }),
  ];
}
