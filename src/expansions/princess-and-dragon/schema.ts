import { z } from 'zod';
import { colour, name, spotFields, square, type ExpansionSchema } from '../record-fields.ts';

const figure = { ...spotFields, figure: name.optional() };

export const SCHEMA: ExpansionSchema<'princess-and-dragon'> = {
  moves: { dragon: { at: square }, fairy: figure, princess: { ...figure, player: colour } },
  position: z.strictObject({
    dragon: square.optional(),
    fairy: z.strictObject({ ...figure, player: colour.optional() }).optional(),
  }),
};
