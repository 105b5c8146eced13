/**
 * A folder of SVG images as one file. A box's tiles repeat the same houses, trees and walls, so
 * its pack is a tenth of their size, and one request in place of a hundred.
 */

/** Its folder may be cached for good, so a new format needs a new name. */
export const PACK_FILE = 'pack-1.json';

/** An image's address: its folder's, with the final slash, and its own name. */
export const PACKED_IMAGE = /^((?:.*\/)?art\/[^/]+\/)([^/]+\.svg)$/;

/** What images have in common is the contents of groups, and runs of `<use>`. */
const BETWEEN_PARTS = /(<\/?g\b[^>]*>|(?:<use[^>]*>)+)/;

export interface ImagePack {
  readonly parts: readonly string[];
  /** By file name, the indexes of the parts that it is made of. */
  readonly images: Readonly<Record<string, readonly number[] | undefined>>;
}

export function packImages(images: Readonly<Record<string, string>>): ImagePack {
  const parts = new Map<string, number>();
  const indexOf = (part: string): number => {
    if (!parts.has(part)) parts.set(part, parts.size);
    return parts.get(part) as number;
  };
  const packed = Object.entries(images).map(
    ([name, svg]) => [name, svg.split(BETWEEN_PARTS).filter(Boolean).map(indexOf)] as const,
  );
  return { parts: [...parts.keys()], images: Object.fromEntries(packed) };
}

export function unpackImage({ parts, images }: ImagePack, name: string): string | undefined {
  return images[name]?.map((index) => parts[index]).join('');
}
