import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript-eslint';

const fromRoot = (path) => relative(import.meta.dirname, path).replaceAll('\\', '/');
const isIn = (path, ...places) =>
  places.some((place) => `${path.replace(/\.ts$/, '')}/`.startsWith(`${place}/`));
const expansionOf = (path) => /^(src\/expansions\/[^/.]+)(\/|$)/.exec(path)?.[1];
const nameOf = (path) => path.split('/').at(-1);

/** The files of an expansion that are not rules, and what each may use besides the engine. */
const BESIDE_THE_RULES = {
  'schema.ts': ['src/records/fields', 'zod'],
  'marks.ts': ['src/art'],
  'pieces.ts': ['src/art'],
  'art.ts': ['src/art'],
  'scene.ts': ['src/scene', 'src/board'],
};

function expansionFault(file, { target, typesOnly }) {
  const extras = BESIDE_THE_RULES[nameOf(file)];
  const other = expansionOf(target);
  if (!other) {
    const allowed = ['src/engine', ...(extras ?? [])];
    if (!isIn(target, ...allowed)) return `This file may import only ${allowed.join(', ')}.`;
  } else if (other !== expansionOf(file) && !nameOf(file).startsWith('with-')) {
    return 'Only a with-<other>.ts file may import another expansion.';
  } else if (!extras && !typesOnly && nameOf(target) in BESIDE_THE_RULES) {
    return 'Rules may take only types from a schema or a drawing, or every game would load it.';
  }
}

/** Why `file` may not make this import, or nothing if it may. */
function importFault(file, imported) {
  const { target, ours, typesOnly } = imported;
  if (expansionOf(file)) return expansionFault(file, imported);
  if (isIn(file, 'src/engine') && ours && !isIn(target, 'src/engine')) {
    return 'The engine imports nothing else of ours.';
  }
  const knowsRules = ['src/engine', 'src/expansions', 'src/records', 'src/content', 'content'];
  if (isIn(file, 'src/board') && !typesOnly && isIn(target, ...knowsRules)) {
    return 'The board knows no rule: only `import type` may reach there.';
  }
  const views = ['src/board', 'src/components', 'src/layouts', 'src/pages'];
  if (isIn(file, 'src/records', 'src/narration') && isIn(target, ...views)) {
    return 'Records and narration import nothing that displays them.';
  }
}

// `no-restricted-imports` matches an import as it is written, and what `../x` means depends on
// the depth of the file. This rule resolves the path first.
const importDirections = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration'(
      node,
    ) {
      const written = node.source?.value;
      if (typeof written !== 'string') return;
      const ours = written.startsWith('.');
      const target = ours ? fromRoot(resolve(dirname(context.filename), written)) : written;
      const typesOnly =
        node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
      const message = importFault(fromRoot(context.filename), { target, ours, typesOnly });
      if (message) context.report({ node: node.source, message });
    },
  }),
};

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts', '**/*.astro'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker does this, and knows the types that are global.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**/*.{ts,svelte,astro}'],
    plugins: { barbican: { rules: { 'import-directions': importDirections } } },
    rules: {
      'barbican/import-directions': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
);
