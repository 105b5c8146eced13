import type { ExpansionSchema } from '../../records/fields.ts';

export const SCHEMA: ExpansionSchema = { moves: { recall: {} } };
