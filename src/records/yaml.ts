import {
  Composer,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type CST,
  type Document,
} from 'yaml';
import { failure, type Parsed, type Path } from './problem.ts';
import { LIMITS } from './record.ts';

/** Reads YAML, and so JSON too, remembering the line that each value came from. */
export function parseYaml(source: string | Uint8Array): Parsed<unknown> {
  if (source.length > LIMITS.bytes) return failure('too-large', 1, { limit: LIMITS.bytes / 1000 });
  const decoded = typeof source === 'string' ? source : decodeText(source);
  const text = decoded
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    // Text pasted from a web page or a word processor brings these, and YAML sees no space in them.
    .replaceAll('\u00a0', ' ');

  const lines = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lines.linePos(offset).line);
  lines.addNewLine(0);
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    tokens.push(...parser.next(lexeme));
    // Composing is recursive, so depth is checked here, before it starts.
    if (parser.stack.length > LIMITS.nesting)
      return failure('too-deep', lineAt(parser.offset), { limit: LIMITS.nesting });
  }
  tokens.push(...parser.end());

  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'silent' });
  const [document, second] = composer.compose(tokens);
  if (!document?.contents) return failure('empty', 1);
  const error = document.errors[0] ?? document.warnings[0];
  if (error)
    return failure(error.code === 'TAB_AS_INDENT' ? 'tab' : 'syntax', lineAt(error.pos[0]));
  if (second && !(isScalar(second.contents) && second.contents.value === null))
    return failure('second-document', lineAt(second.range[0]));
  const repeated = repeatedKey(document);
  if (repeated) return failure('repeated-key', lineAt(repeated.offset), { key: repeated.key });

  try {
    const value: unknown = document.toJS({ maxAliasCount: LIMITS.aliases });
    return { ok: true, value, lineOf: (path) => lineAt(offsetOf(document, path)) };
  } catch {
    return failure('aliases', lineAt(text.search(/\*\S/)), { limit: LIMITS.aliases });
  }
}

function repeatedKey(document: Document): { key: string; offset?: number } | undefined {
  let found: { key: string; offset?: number } | undefined;
  visit(document, {
    Map(_key, map) {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        if (!isScalar(key)) continue;
        if (seen.has(key.value)) found ??= { key: String(key.value), offset: key.range?.[0] };
        seen.add(key.value);
      }
    },
  });
  return found;
}

/** Where the path leads, or as far along it as exists. */
function offsetOf(document: Document, path: Path): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0];
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => String(key) === String(step))
      : undefined;
    const item: unknown = isSeq(node) ? node.items[Number(step)] : undefined;
    const start = pair?.key ?? item;
    if (!isNode(start)) break;
    offset = start.range?.[0];
    node = pair ? pair.value : item;
  }
  return offset;
}

/** Reads bytes as text editors save them: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a mark, UTF-16 still shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder().decode(bytes);
}
