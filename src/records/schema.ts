import { z } from 'zod';
import { BASE_GAME } from '../engine/base-game/index.ts';
import type { Move } from '../engine/moves.ts';
import { uniqueNames } from '../engine/names.ts';
import { COLOURS } from '../engine/state.ts';
import { EXPANSIONS, SCHEMAS } from '../expansions/index.ts';
import {
  colour,
  count,
  drawnTileFields,
  flag,
  integer,
  name,
  placementFields,
  spot,
  spotFields,
  square,
  word,
  type ExpansionSchema,
  type MoveSchemas,
} from '../expansions/record-fields.ts';
import { LIMITS, RECORD_VERSION, type GameRecord } from './record.ts';

const schemas = Object.entries(SCHEMAS);

const BASE_MOVES: MoveSchemas = {
  place: placementFields,
  discard: drawnTileFields,
  deploy: { spot, figure: name.optional(), at: square.optional() },
  score: {},
  end: {},
  pass: {},
  finish: {},
};

const allSchemas = [[BASE_GAME.id, { moves: BASE_MOVES }] as const, ...schemas];
uniqueNames<ExpansionSchema>('move', allSchemas, ({ moves = {} }) => Object.keys(moves));
uniqueNames('deck', schemas, ({ draws = {} }) => Object.keys(draws));

type MoveObject = z.ZodObject<{ do: z.ZodLiteral<string> }>;
const moveObjects = allSchemas
  .flatMap(([, { moves = {} }]) => Object.entries<z.ZodRawShape>(moves))
  .map(([move, fields]) => z.strictObject({ do: z.literal(move), ...fields })) as [
  MoveObject,
  ...MoveObject[],
];

function tidyMoveName(move: unknown): unknown {
  const isNamed = typeof move === 'object' && move !== null && 'do' in move;
  return isNamed && typeof move.do === 'string'
    ? { ...move, do: move.do.trim().toLowerCase() }
    : move;
}

export const moveSchema = z.preprocess(
  tidyMoveName,
  z.discriminatedUnion('do', moveObjects),
) as z.ZodType<Move>;

/** Refuses an over-long list before looking at its entries. */
function listOf<T>(entry: z.ZodType<T>, most: number): z.ZodType<T[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(entry));
}

const ownedFigure = { player: colour, figure: name.optional() };

const position = z.strictObject({
  tiles: z.array(z.strictObject(placementFields)).min(1).max(LIMITS.tiles),
  figures: z.array(z.strictObject({ ...ownedFigure, ...spotFields })).optional(),
  lost: z.array(z.strictObject(ownedFigure)).optional(),
  scores: z
    .strictObject(Object.fromEntries(COLOURS.map((each) => [each, count.optional()])))
    .optional(),
  turn: colour.optional(),
  excerpt: flag.optional(),
  ...Object.fromEntries(
    schemas.flatMap(([id, { position }]) => (position ? [[id, position.optional()]] : [])),
  ),
});

const decks = schemas.flatMap(([, { draws = {} }]) => Object.entries(draws));

const recordFields = {
  version: integer(1, Infinity).refine((version) => version <= RECORD_VERSION, 'newer-version'),
  players: z.array(colour).min(2).max(COLOURS.length),
  expansions: z.array(word(EXPANSIONS.map(({ id }) => id))).optional(),
  variants: z.array(word(EXPANSIONS.flatMap(({ variants = [] }) => variants))).optional(),
  seed: integer(-(2 ** 31), 2 ** 32 - 1).optional(),
  draws: z
    .strictObject(
      Object.fromEntries(
        decks.map(([deck, card]) => [deck, listOf(card, LIMITS.moves).optional()]),
      ),
    )
    .optional(),
  position: position.optional(),
  moves: listOf(moveSchema, LIMITS.moves),
};

/** Faults that lie between fields: a name given twice, or a part of an expansion not in play. */
function checkRecord(record: GameRecord, context: z.RefinementCtx): void {
  const report = (message: string, path: PropertyKey[], input: string, params = {}): void =>
    context.addIssue({ code: 'custom', message, path, input, params });

  for (const key of ['players', 'expansions', 'variants'] as const)
    record[key]?.forEach((item, index, list) => {
      if (list.indexOf(item as never) < index) report('listed-twice', [key, index], item);
    });

  for (const { id, variants = [] } of EXPANSIONS) {
    if (record.expansions?.includes(id)) continue;
    const needsIt = (key: string, step: PropertyKey, value: string): void =>
      report('needs-expansion', [key, step], value, { expansion: id });
    record.variants?.forEach((variant, index) => {
      if (variants.includes(variant)) needsIt('variants', index, variant);
    });
    if (record.position && id in record.position) needsIt('position', id, id);
    for (const deck of Object.keys(SCHEMAS[id]?.draws ?? {}))
      if (record.draws?.[deck]?.length) needsIt('draws', deck, deck);
  }
}

/** A record with further keys of its own, such as an example's captions. */
export function recordWith<Extra extends z.ZodRawShape>(
  extra: Extra,
): z.ZodType<GameRecord & z.output<z.ZodObject<Extra>>> {
  const schema = z.strictObject({ ...recordFields, ...extra });
  // `ExpansionSchema` ties each part to its type, but the compiler cannot follow their assembly.
  return (schema as unknown as z.ZodType<GameRecord & z.output<z.ZodObject<Extra>>>).superRefine(
    checkRecord,
  );
}

/** An example or a lesson is a record too; what it adds is checked when the site is built. */
export const RECORD = recordWith({
  $schema: z.string().optional(),
  example: z.unknown().optional(),
  lesson: z.unknown().optional(),
});
