/**
 * Finds the built-in objects and members that code uses, with TypeScript, and looks each up in
 * MDN's data. The ESLint plugins for this go by the name of a variable or of its own type, and so
 * miss `element.checkVisibility()` and `map.values().filter()`.
 */
import mdn from '@mdn/browser-compat-data' with { type: 'json' };
import browserslist from 'browserslist';
import { resolve } from 'node:path';
import ts from 'typescript';

const TARGETS = browserslist().map((target) => target.replace('ios_saf', 'safari_ios').split(' '));

/** A name in TypeScript's library, such as `MapConstructor` or `ReadonlySet`, as MDN has it. */
const mdnName = (name) =>
  name.replace(/^Readonly|Constructor$/g, '').replace(/^IteratorObject$/, 'Iterator');

function isSupported(support, version) {
  return [support]
    .flat()
    .some(
      ({
        version_added: added,
        version_removed: removed,
        flags,
        prefix,
        alternative_name: other,
      }) =>
        !(flags || prefix || other) &&
        parseFloat(String(added).replace('≤', '')) <= Number(version) &&
        !(parseFloat(removed) <= Number(version)),
    );
}

const lacking = ({ __compat: { support } }) =>
  TARGETS.filter(([browser, version]) => !isSupported(support[browser], version));

const entryOf = (name) => mdn.api[name] ?? mdn.javascript.builtins[name];

/** The interface, the variable (`URL`) or the namespace (`Intl`) that a declaration is part of. */
const ownerOf = (declaration) =>
  ts.findAncestor(declaration.parent, (node) => node.name && !ts.isVariableDeclarationList(node))
    ?.name.text;

function withBaseTypes(type) {
  const own = type.getSymbol()?.name ?? [];
  return [own, ...(type.getBaseTypes() ?? []).map(withBaseTypes)].flat();
}

/** MDN's entry for what an identifier refers to, with its name, if the browser provides it. */
function apiAt(identifier, program) {
  const checker = program.getTypeChecker();
  const declaration = checker.getSymbolAtLocation(identifier)?.valueDeclaration;
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;

  const { text: name, parent } = identifier;
  const owner = ownerOf(declaration);
  if (!owner) {
    const entry = entryOf(name) ?? mdn.api.Window[name];
    return entry && { name, entry };
  }
  // MDN lists a member of a mixin, such as ParentNode, under each interface that includes it.
  const receivers = ts.isPropertyAccessExpression(parent)
    ? withBaseTypes(checker.getTypeAtLocation(parent.expression).getNonNullableType())
    : [];
  for (const each of [owner, ...receivers].map(mdnName)) {
    const members = { ...entryOf(each) };
    const key = [name, `${name}_static`].find((key) => Object.hasOwn(members, key));
    if (key) return { name: `${each}.${name}`, entry: members[key] };
  }
}

function identifiersIn(node, found = []) {
  if (ts.isIdentifier(node)) found.push(node);
  else if (!ts.isPartOfTypeNode(node))
    node.forEachChild((child) => void identifiersIn(child, found));
  return found;
}

/**
 * Each API that one of our target browsers lacks, once for each file that uses it.
 * `files` maps paths to their code, and need not be on disk. `typings` are paths of `.d.ts` files.
 */
export function unsupportedApis(files, typings = []) {
  const texts = new Map(Object.entries(files).map(([path, code]) => [resolve(path), code]));
  const options = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    allowJs: true,
    strict: true,
    types: [],
  };
  const host = Object.assign(ts.createCompilerHost(options), {
    fileExists: (path) => texts.has(resolve(path)) || ts.sys.fileExists(path),
    readFile: (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path),
  });
  const program = ts.createProgram([...texts.keys(), ...typings], options, host);
  // Making the checker also gives each node its parent.
  program.getTypeChecker();

  return Object.keys(files).flatMap((file) => {
    const apis = identifiersIn(program.getSourceFile(resolve(file))).flatMap(
      (identifier) => apiAt(identifier, program) ?? [],
    );
    return [...new Map(apis.map(({ name, entry }) => [name, lacking(entry)]))]
      .filter(([, browsers]) => browsers.length > 0)
      .map(([api, browsers]) => ({ api, file, lackedBy: browsers.flat().join(' ') }));
  });
}
