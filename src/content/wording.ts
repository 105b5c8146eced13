import { z } from 'zod';
import type { Context } from './context.ts';

/** What search knows about one language. `content/search.yaml` explains each field. */
export interface Wording {
  readonly smallWords: readonly string[];
  readonly howMany: readonly string[];
  readonly endings: readonly (readonly string[])[];
  readonly synonyms: readonly (readonly string[])[];
}

function listOf(separator: RegExp): z.ZodType<string[]> {
  return z.string().transform((list) => list.trim().split(separator));
}

export function readWording({ reader, languages }: Context): Partial<Record<string, Wording>> {
  const wording = z.strictObject({
    smallWords: listOf(/\s+/).default([]),
    howMany: z.array(z.string()).default([]),
    endings: z.array(listOf(/\s+/)).default([]),
    synonyms: z.array(listOf(/\s*,\s*/)).default([]),
  });
  const schema = z.partialRecord(z.enum(languages.map(({ id }) => id)), wording);
  return reader.yaml('search.yaml', schema)?.value ?? {};
}
