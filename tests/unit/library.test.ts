import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as library from '../../src/index.ts';
import OUTPUT from '../fixtures/library/output.json';

const PROGRAM = resolve('tests/fixtures/library/program.ts');

test('an outsider’s program gets what the released package gave it', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(PROGRAM);
  expect(JSON.parse(log.mock.calls[0][0])).toMatchObject(OUTPUT);
});

test('that program still compiles', () => {
  const program = ts.createProgram([PROGRAM], {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ESNext,
    types: [],
    paths: { barbican: [resolve('src/index.ts')] },
  });
  // `npm run check` covers src/ itself, which would take several times as long.
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(PROGRAM));
  expect(
    errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
  ).toEqual([]);
});

test('that program uses every value that the package exports', () => {
  const [, imported] = /^import \{([^}]*)\} from 'barbican'/m.exec(readFileSync(PROGRAM, 'utf8'));
  expect(imported.match(/\w+/g)).toEqual(expect.arrayContaining(Object.keys(library)));
});
