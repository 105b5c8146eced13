/** Each is several times what the longest real game needs. */
export const LIMITS = {
  bytes: 500_000,
  nesting: 32,
  aliases: 1000,
  moves: 5000,
  tiles: 500,
} as const;
