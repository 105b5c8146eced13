/** Writes a record into the fragment of an address. `share-link-reader.ts` reads one back. */
import { bareRecord, type SharedRecord } from './record.ts';

export const LINK_VERSION = 1;

/** Several times what a game with every box takes. */
export const LINK_CHARACTERS = 32_000;

/** `#v1.` and the record as JSON, in zlib's format, whose checksum shows a mangled link. */
export async function makeFragment(record: SharedRecord): Promise<string> {
  const json = new Blob([JSON.stringify({ ...bareRecord(record), picks: record.picks })]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (b) => String.fromCharCode(b)).join(''));
  return `#v${LINK_VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}
