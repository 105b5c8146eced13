import type { Source } from './model.ts';
import type { ContentReader } from './reader.ts';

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
