import { z } from 'zod';
import type { Text } from '../common/messages/translator.ts';
import { GROUPS, type Catalogue, type Needs } from './model.ts';
import type { ContentReader } from './reader.ts';

export function catalogueSchemas(text: z.ZodType<Text>): {
  expansions: z.ZodType<Catalogue['expansions']>;
  named: z.ZodType<Catalogue['figures']>;
} {
  const named = { name: text, ownTranslation: z.array(z.string()).optional() };
  const expansion = z.strictObject({
    ...named,
    group: z.enum(GROUPS),
    number: z.int().optional(),
    components: z.record(z.string(), text).optional(),
  });
  return {
    expansions: z.record(z.string(), expansion),
    named: z.record(z.string(), z.strictObject(named)),
  };
}

export function readCatalogue(reader: ContentReader, text: z.ZodType<Text>): Catalogue {
  const { expansions, named } = catalogueSchemas(text);
  return {
    expansions: reader.yaml('catalogue/expansions.yaml', expansions)?.value ?? {},
    figures: reader.yaml('catalogue/figures.yaml', named)?.value ?? {},
    features: reader.yaml('catalogue/features.yaml', named)?.value ?? {},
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
