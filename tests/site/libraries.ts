import { readAddress } from './built-site.ts';

/** A text from each, which minifying leaves as it is. */
export const LIBRARIES = { engine: 'edges-differ', zod: 'ZodError', yaml: 'YAMLParseError' };

export function librariesIn(files) {
  const code = [...new Set(files)].filter((file) => file.endsWith('.js')).map(readAddress);
  return Object.keys(LIBRARIES).filter((name) =>
    code.some((text) => text.includes(LIBRARIES[name])),
  );
}
