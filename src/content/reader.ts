import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import type { Text } from '../common/messages/translator.ts';
import type { Path, Problem } from '../records/problem.ts';
import { validate } from '../records/validate.ts';
import { decodeText, parseYaml } from '../records/yaml.ts';
import type { Catalogue, Content, Language, Link, Source } from './model.ts';

/** Something in the content that stops the build. */
export interface Fault extends Source {
  readonly problem: string | Problem;
}

export interface DataFile<T> {
  readonly value: T;
  at(...path: Path): Source;
}

/**
 * Reads files under one folder, and gathers every fault so that an editor sees them all at once.
 */
export class ContentReader {
  readonly faults: Fault[] = [];
  readonly links: Link[] = [];
  readonly #root: string;
  readonly #claimed = new Map<string, Source>();

  constructor(root: string) {
    this.#root = root;
  }

  report({ file, line }: Source, problem: Fault['problem']): void {
    this.faults.push({ file, line, problem });
  }

  /** Reports a name that is used for a second time. */
  claim(name: string, source: Source): void {
    const first = this.#claimed.get(name);
    if (first) this.report(source, `"${name}" is already used at ${first.file}:${first.line}.`);
    else this.#claimed.set(name, source);
  }

  has(file: string): boolean {
    return existsSync(join(this.#root, file));
  }

  /** The names in a folder, in natural order, less the hidden ones. */
  list(folder: string, ending = ''): string[] {
    return (this.has(folder) ? readdirSync(join(this.#root, folder)) : [])
      .filter((name) => !name.startsWith('.') && name.endsWith(ending))
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  }

  text(file: string): string | undefined {
    if (this.has(file)) return decodeText(readFileSync(join(this.#root, file)));
    this.report({ file, line: 1 }, 'This file is missing.');
    return undefined;
  }

  /** `text` stands in for the file's own, for YAML that is only a part of it. */
  yaml<T>(file: string, schema: z.ZodType<T>, text = this.text(file)): DataFile<T> | undefined {
    if (text === undefined) return undefined;
    const parsed = validate(parseYaml(text), schema);
    if (parsed.ok)
      return { value: parsed.value, at: (...path) => ({ file, line: parsed.lineOf(path) }) };
    for (const problem of parsed.problems) this.report({ file, line: problem.line }, problem);
    return undefined;
  }
}

export type ReportError = (path: Path, message: string) => void;

/** The parts of the content that are read first, since checking the rest depends on them. */
export interface LoadContext {
  readonly reader: ContentReader;
  readonly languages: readonly Language[];
  readonly messages: Content['messages'];
  readonly catalogue: Catalogue;
  readonly text: z.ZodType<Text>;
}

export function checkId(
  reader: ContentReader,
  expansion: string,
  source: Source,
  id: string,
): void {
  if (!id.startsWith(`${expansion}.`) || !/^[a-z\d.-]+$/.test(id))
    reader.report(source, `The id "${id}" must be in lower case and begin with "${expansion}.".`);
  reader.claim(id, source);
}

export function checkExample(
  reader: ContentReader,
  expansion: string,
  source: Source,
  id: string,
): void {
  const file = `rules/${expansion}/examples/${id}.yaml`;
  if (!reader.has(file)) reader.report(source, `There is no example "${id}": ${file} is missing.`);
  reader.claim(file, source);
}
