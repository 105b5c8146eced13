import { assetAddress } from '../../common/addresses.server.ts';
import type { Example } from '../../content/examples/read.ts';
import type { Frame } from './render.server.ts';

/** The frame that stands for an example on paper, and without JavaScript. */
export function stillOf({ record }: Example, frames: readonly Frame[]): Frame {
  return frames[(record.example.still ?? frames.length) - 1] as Frame;
}

export function stillHighlightsAddress({ expansion, id }: Example): string {
  return assetAddress(`stills/${expansion}/${id}.svg`);
}
