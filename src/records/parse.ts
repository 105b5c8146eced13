import { z } from 'zod';
import type { Parsed } from './problem.ts';
import type { GameRecord } from './record.ts';
import { recordWith } from './schema.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

/** An example or a lesson is a record too; what it adds is checked when the site is built. */
export const RECORD = recordWith({
  $schema: z.string().optional(),
  example: z.unknown().optional(),
  lesson: z.unknown().optional(),
});

/** Reads a record from YAML or JSON. Bad input gives problems, and never throws. */
export function parseRecord(source: string | Uint8Array): Parsed<GameRecord> {
  return validate(parseYaml(source), RECORD);
}
