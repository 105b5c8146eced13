/** Writes a record into the fragment of an address. Reading one back is `share-read.ts`. */
import type { GameRecord } from './record.ts';

export const LINK_VERSION = 1;

/** Several times what a game with every box takes. */
export const LINK_CHARACTERS = 32_000;

/** Where a share link leads, under a language. */
export const TABLE_PATH = '/play/';

/** Only what belongs to the game: an example's captions or a lesson's goal stay behind. */
export function bareRecord(record: GameRecord): GameRecord {
  const { version, players, expansions, variants, seed, draws, position, moves } = record;
  const hasDraws = Object.values(draws ?? {}).some((cards) => cards?.length);
  return {
    version,
    players,
    ...(expansions?.length ? { expansions } : {}),
    ...(variants?.length ? { variants } : {}),
    ...(seed === undefined ? {} : { seed }),
    ...(hasDraws ? { draws } : {}),
    ...(position ? { position } : {}),
    moves,
  };
}

/** `#v1.` and the record as JSON, in zlib's format, whose checksum shows a mangled link. */
export async function makeFragment(record: GameRecord): Promise<string> {
  const json = new Blob([JSON.stringify(bareRecord(record))]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (b) => String.fromCharCode(b)).join(''));
  return `#v${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
