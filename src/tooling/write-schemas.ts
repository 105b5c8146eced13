/** Writes the JSON Schemas that editors use, without a build. */
import { writeJsonSchemas } from '../content/json-schemas.ts';

writeJsonSchemas();
