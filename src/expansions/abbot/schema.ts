import type { ExpansionSchema } from '../record-fields.ts';

export const SCHEMA: ExpansionSchema = { moves: { recall: {} } };
