/** Holds our scripts to the browsers that `browserslist` in package.json names. */
import { globSync, readFileSync } from 'node:fs';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { DomUtils, parseDocument } from 'htmlparser2';
import { transformSync } from 'rolldown/utils';
import { svelte2tsx } from 'svelte2tsx';
import { expect, test } from 'vitest';
import { PAGES } from '../../site/built-pages.ts';
import { DIST, readAddress } from '../../site/built-site.ts';
import { unsupportedApis } from './unsupported-apis.ts';

/** The APIs that we may use although a browser lacks them, and in which files. */
const EXCEPTIONS = [
  // zod looks whether these are there, and we validate no addresses.
  { api: 'URL.canParse', file: /^built\// },
  { api: 'URL.parse', file: /^built\// },
  // A browser without it skips no block's layout either.
  { api: 'Element.checkVisibility', file: /^built\/|common\/dom\.ts$/ },
  // Nor does one without these, and it restores the reader's place by itself.
  ...['navigation', 'Navigation.currentEntry', 'NavigationHistoryEntry.id'].map((api) => ({
    api,
    file: /^built\/|(saved-place|landing)\.ts$/,
  })),
  { api: 'NavigateEvent.navigationType', file: /^built\/|landing\.ts$/ },
];

const NODE_ONLY = ['src/{cli,content,pages,tooling}/**', '**/*.server.ts', '**/*.d.ts'];
const SVELTE_TYPINGS = [
  'node_modules/svelte2tsx/svelte-shims-v4.d.ts',
  'node_modules/svelte2tsx/svelte-jsx-v4.d.ts',
];

const asTypeScript = (component) => svelte2tsx(component, { isTsFile: true, mode: 'ts' }).code;

/** Only here are the types known, and so what a method is called on. */
function sources() {
  return Object.fromEntries(
    globSync('src/**/*.{ts,svelte}', { exclude: NODE_ONLY }).map((file) => {
      const code = readFileSync(file, 'utf8');
      return file.endsWith('.svelte') ? [`${file}.ts`, asTypeScript(code)] : [file, code];
    }),
  );
}

/** Only here are the libraries, and the scripts that pages hold. */
function builtScripts() {
  const inline = PAGES.flatMap((address) =>
    DomUtils.getElementsByTagName('script', parseDocument(readAddress(address)))
      .filter(({ attribs }) => !attribs.src && !attribs.type?.endsWith('json'))
      .map((script) => [DomUtils.textContent(script), address]),
  );
  const files = globSync('**/*.js', { cwd: DIST }).map((file) => [readAddress(file), `/${file}`]);
  // Many are the same in every page or language.
  const distinct = [...new Map([...files, ...inline])];
  return Object.fromEntries(
    distinct.map(([code, address], index) => [
      `built${address.replace(/(\/|\.html)$/, `/inline-${index}.js`)}`,
      code,
    ]),
  );
}

const BUILT = builtScripts();

function hasNewerSyntax(code) {
  const compiledFor = (target) => transformSync('script.js', code, { target }).code;
  return compiledFor(browserslistToEsbuild()) !== compiledFor('esnext');
}

test('no built script has syntax that would have to be rewritten for our browsers', () => {
  expect(Object.keys(BUILT).filter((file) => hasNewerSyntax(BUILT[file]))).toEqual([]);
});

test('no script uses an API that one of our browsers lacks, but for the exceptions', () => {
  const found = unsupportedApis({ ...sources(), ...BUILT }, SVELTE_TYPINGS);
  const allows = (exception, use) => exception.api === use.api && exception.file.test(use.file);
  expect(found.filter((use) => !EXCEPTIONS.some((each) => allows(each, use)))).toEqual([]);
  const unused = EXCEPTIONS.filter((each) => !found.some((use) => allows(each, use)));
  expect(unused, 'exceptions that are no longer needed').toEqual([]);
});

test('newer syntax is noticed', () => {
  const samples = ['{ using file = open(); }', 'a ??= class { static {} }'];
  expect(samples.map(hasNewerSyntax)).toEqual([true, false]);
});

test('a newer API is noticed, in a module, a component or a built script', () => {
  const component = `<script lang="ts">const { all }: { all: HTMLElement[] } = $props();</script>
    {#each all as each}{each.checkVisibility()}{/each}`;
  const files = {
    'a.ts': `export const a = (map: ReadonlyMap<string, Set<number>>, root: ShadowRoot) => [
      map.values().filter((set) => set.union(set)), [...map.values()].filter(Boolean).toSorted(),
      URL.parse('a'), URL.canParse, new Intl.DurationFormat(), root.getHTML()];`,
    'B.svelte.ts': asTypeScript(component),
    'c.js': 'Map.groupBy([], String); requestIdleCallback(f); document.body.ariaOwnsElements',
  };
  expect(unsupportedApis(files, SVELTE_TYPINGS).map(({ api }) => api)).toEqual([
    ...['Iterator.filter', 'Set.union', 'URL.parse', 'URL.canParse', 'Intl.DurationFormat'],
    ...['ShadowRoot.getHTML', 'Element.checkVisibility'],
    ...['Map.groupBy', 'requestIdleCallback', 'Element.ariaOwnsElements'],
  ]);
});
