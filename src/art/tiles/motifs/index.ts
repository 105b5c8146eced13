import * as buildings from './buildings.ts';
import * as nature from './nature.ts';

/** The drawings that tiles share, by id. Each stands upright around the origin. */
export const MOTIFS = {
  ...buildings.HOUSES,
  tower: buildings.TOWER,
  turret: buildings.TURRET,
  gate: buildings.GATE,
  arch: buildings.ARCH,
  tunnel: buildings.TUNNEL,
  well: buildings.WELL,
  farm: buildings.FARM,
  monastery: buildings.MONASTERY,
  abbey: buildings.ABBEY,
  meadow: nature.MEADOW,
  tree: nature.TREE,
  apple: nature.APPLE,
  poplar: nature.POPLAR,
  bush: nature.BUSH,
  grove: nature.GROVE,
  copse: nature.COPSE,
  sheep: nature.SHEEP,
  flock: nature.FLOCK,
  rock: nature.ROCK,
  tuft: nature.TUFT,
  flowers: nature.FLOWERS,
  crop: nature.CROP,
  spring: nature.SPRING,
  garden: nature.GARDEN,
};

export type MotifName = keyof typeof MOTIFS;
