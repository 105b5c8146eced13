/** The ids by which a board finds its art in a sprite. */

function safe(tileId: string): string {
  return tileId.replace(/[^\w-]/g, '_');
}

export function tileSymbol(tileId: string, rotation: number): string {
  return `t-${safe(tileId)}-${rotation}`;
}

/** The outline of one segment. It has no paint of its own, so a board can fill or stroke it. */
export function segmentSymbol(tileId: string, rotation: number, segment: number): string {
  return `${tileSymbol(tileId, rotation)}-${segment}`;
}

export function pieceSymbol(name: string): string {
  return `p-${name}`;
}
