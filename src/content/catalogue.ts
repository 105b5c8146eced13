import { z } from 'zod';
import { GROUPS, type Catalogue, type Needs, type Text } from './model.ts';
import type { Reader } from './reader.ts';

export function readCatalogue(reader: Reader, text: z.ZodType<Text>): Catalogue {
  const named = { name: text, ownTranslation: z.array(z.string()).optional() };
  const expansion = z.strictObject({
    ...named,
    group: z.enum(GROUPS),
    number: z.int().optional(),
    components: z.record(z.string(), text).optional(),
  });
  const read = <T>(name: string, entry: z.ZodType<T>): Record<string, T> =>
    reader.yaml(`catalogue/${name}.yaml`, z.record(z.string(), entry))?.value ?? {};
  return {
    expansions: read('expansions', expansion),
    figures: read('figures', z.strictObject(named)),
    features: read('features', z.strictObject(named)),
  };
}

/** Every box, and every component as `box.component`. */
export function ownableIds({ expansions }: Catalogue): string[] {
  return Object.entries(expansions).flatMap(([id, { components = {} }]) => [
    id,
    ...Object.keys(components).map((component) => `${id}.${component}`),
  ]);
}

export function needsSchema(catalogue: Catalogue): z.ZodType<Needs> {
  const ids = z
    .array(z.enum(ownableIds(catalogue)))
    .min(1)
    .optional();
  return z.strictObject({ all: ids, any: ids });
}
