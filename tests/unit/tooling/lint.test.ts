import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();
const DIRECTIONS = 'barbican/import-directions';

async function rulesBroken(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map((message) => message.ruleId ?? message.message);
}

test.each([
  ['engine/a.ts', `import '../records/a.ts';`],
  ['engine/deep/a.ts', `export type { A } from '../../board/a.ts';`],
  ['engine/a.ts', `await import('../expansions/index.ts');`],
  ['engine/a.ts', `export type A = import('../board/a.ts').A;`],
  ['expansions/river/a.ts', `export * from '../plague/a.ts';`],
  ['expansions/river/a.ts', `import '../index.ts';`],
  ['expansions/river/a.ts', `import '../../art/a.ts';`],
  ['expansions/river/a.ts', `import 'zod';`],
  ['expansions/river/a.ts', `import './schema.ts';`],
  ['expansions/river/with-plague.ts', `import '../../board/a.ts';`],
  ['expansions/river/schema.ts', `import '../../records/replay.ts';`],
  ['expansions/river/pieces.ts', `import '../plague/pieces.ts';`],
  ['board/a.ts', `import '../engine/a.ts';`],
  ['board/a.ts', `import '../../content/a.yaml';`],
  ['board/A.svelte', `<script lang="ts">import '../records/a.ts';</script>`],
  ['board/A.astro', `---\nimport '../content/a.ts';\n---\n`],
  ['records/a.ts', `import '../components/A.svelte';`],
  ['narration/a.ts', `export type { A } from '../board/a.ts';`],
])('src/%s may not say %j', async (file, code) => {
  expect(await rulesBroken(`src/${file}`, code)).toEqual([DIRECTIONS]);
});

test.each([
  ['engine/deep/a.ts', `import '../board.ts'; import 'pure-rand';`],
  ['expansions/index.ts', `import './river/index.ts'; import './plague/schema.ts';`],
  ['expansions/river/a.ts', `import './b.ts'; import '../../engine/a.ts';`],
  ['expansions/river/a.ts', `export type { A } from './schema.ts';`],
  ['expansions/river/with-plague.ts', `import '../plague/a.ts';`],
  ['expansions/river/schema.ts', `import 'zod'; import '../../records/fields.ts';`],
  ['expansions/river/marks.ts', `import '../../art/tiles/a.ts';`],
  ['expansions/river/scene.ts', `import '../../scene/a.ts'; import '../../board/a.ts';`],
  ['board/a.ts', `import type { A } from '../engine/a.ts'; export type B = A;`],
  ['records/a.ts', `import '../engine/board.ts';`],
])('src/%s may say %j', async (file, code) => {
  expect(await rulesBroken(`src/${file}`, code)).toEqual([]);
});

test('`any` is refused', async () => {
  expect(await rulesBroken('src/a.ts', 'export type A = any;')).toEqual([
    '@typescript-eslint/no-explicit-any',
  ]);
});

test.each(['export function one() { return 1; }', 'export const one = () => 1;'])(
  '%j needs a return type in src, but not in tests',
  async (code) => {
    expect(await rulesBroken('src/a.ts', code)).toEqual([
      '@typescript-eslint/explicit-function-return-type',
    ]);
    expect(await rulesBroken('tests/a.ts', code)).toEqual([]);
  },
);

test('a callback needs no return type', async () => {
  expect(await rulesBroken('src/a.ts', 'export const a = [1].map((n) => n + 1);')).toEqual([]);
});
