import { z } from 'zod';
import { colour, spotFields, type ExpansionSchema } from '../record-fields.ts';

const ownedSpot = { player: colour, ...spotFields };

export const SCHEMA: ExpansionSchema<'abbey-and-mayor'> = {
  moves: { wagon: ownedSpot },
  position: z.strictObject({
    abbeysLaid: z.array(colour).optional(),
    barns: z.array(z.strictObject(ownedSpot)).optional(),
  }),
};
