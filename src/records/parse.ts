import type { Parsed } from './problem.ts';
import type { GameRecord } from './record.ts';
import { RECORD } from './schema.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

/** Reads a record from YAML or JSON. Bad input gives problems, and never throws. */
export function parseRecord(source: string | Uint8Array): Parsed<GameRecord> {
  return validate(parseYaml(source), RECORD);
}
