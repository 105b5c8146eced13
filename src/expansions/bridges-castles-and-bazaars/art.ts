import { block } from '../../board/art/tiles/motifs/block.ts';
import { GATE, TURRET } from '../../board/art/tiles/motifs/buildings.ts';
import { INN } from '../../board/art/tiles/motifs/landmarks.ts';
import * as colour from '../../board/art/tiles/palette.ts';
import { moved, shares } from '../../board/art/tiles/plane.ts';
import {
  flat,
  lineData,
  outlined,
  ovalData,
  PEN,
  shade,
  shifted,
  stroked,
} from '../../board/art/tiles/svg.ts';
import type { ExpansionArt, Point } from '../../board/art/types.ts';
import { INK, inked, line, PAPER, standing, token } from '../../board/art/wood.ts';

const AWNING = `M-5-8H5l2.5 6${'q-1.5 2.6-3 0'.repeat(5)}z`;

/** A counter with its wares, under a striped awning. */
function stall(stripe: string, wares: string): string {
  return [
    shade('M-5 7h13l2.5-2.5L7-2z'),
    outlined('#6b4526', 'M-6-2H6v5H-6z'),
    outlined(colour.PLANK, 'M-6.5 3h13v3.5h-13z'),
    stroked(wares, 2.2, 'M-3.8 2.4h0M-1.3 2.2h0M1.3 2.4h0M3.8 2.2h0'),
    flat(colour.WHITE, AWNING),
    flat(
      stripe,
      'M-5-8h2l-1.5 6q-1.5 2.6-3 0zM-1-8h2l.5 6q-1.5 2.6-3 0zM3-8h2l2.5 6q-1.5 2.6-3 0z',
    ),
    outlined('none', AWNING),
  ].join('');
}

export const MARKS: ExpansionArt['marks'] = {
  inn: INN,
  bazaar: {
    radius: 18,
    svg: [
      `<path fill="#f0dcae" stroke="${colour.VERGE}" d="${ovalData([0, 0], 18, 17.5)}"/>`,
      stroked(colour.PEBBLE, 0.9, 'M-13 11h2m3 3h2m14-1h2m2-3h2M-1 0h2'),
      shifted([0, -9], stall('#7a48b8', colour.GOLD)),
      shifted([-10, 0], stall('#d22f27', colour.LEAF_LIGHT)),
      shifted([10, 0], stall(colour.AZURE, colour.CLAY)),
      shifted([0, 9], stall('#e9a820', '#d9472f')),
    ].join(''),
  },
};

/** One edge of a bridge's deck, from how far along it is and how high the arch is there. */
type Edge = (along: number, rise: number) => Point;

const WEST: Edge = (along, rise) => [-4.5 - 2.5 * rise, along];
const EAST: Edge = (along) => [4.5, along];
const NORTH: Edge = (along, rise) => [along, -4.5 - 6 * rise];
const SOUTH: Edge = (along, rise) => [along, 4.5 - 4.5 * rise];

/** Points from one side of the tile to the other, all moved by `shift` and the middle by `lift`. */
function edgeLine(edge: Edge, steps = 20, shift: Point = [0, 0], lift: Point = [0, 0]): Point[] {
  return shares(steps).map((share) => {
    const rise = 4 * share * (1 - share);
    return moved(moved(edge(100 * share - 50, rise), shift), lift, rise);
  });
}

function between(one: readonly Point[], other: readonly Point[]): string {
  return `${lineData([...one, ...other.toReversed()])}z`;
}

function rungs(one: readonly Point[], other: readonly Point[]): string {
  return one.map((from, index) => lineData([from, other[index] ?? from])).join('');
}

/** `down` is the way from the deck to the ground, as the reader sees it. */
function bridge(far: Edge, near: Edge, down: Point): string {
  const drop = (by: number): Point => moved([0, 0], down, by);
  const up = drop(-3);
  const deck = between(edgeLine(far), edgeLine(near));
  const beam = between(edgeLine(near), edgeLine(near, 20, drop(3)));
  const piers = rungs(
    edgeLine(near, 6).slice(1, -1),
    edgeLine(near, 6, drop(4), drop(6)).slice(1, -1),
  );
  const rail = (edge: Edge): string => {
    const posts = rungs(edgeLine(edge, 10).slice(1, -1), edgeLine(edge, 10, up).slice(1, -1));
    const data = lineData(edgeLine(edge, 20, up).slice(1, -1)) + posts;
    return line(data, INK, 2.3) + line(data, '#a86a34', 1.1);
  };
  const shadow = between(edgeLine(near), edgeLine(near, 20, drop(3), drop(9)));
  return [
    `<path d="${shadow}" fill="#1d1208" opacity=".3"/>`,
    line(lineData(edgeLine(far, 20, up).slice(1, -1)), PAPER, 4.6),
    line(piers, INK, 3.4) + line(piers, colour.TIMBER, 2),
    inked(beam, colour.TIMBER),
    inked(deck, '#e8c184'),
    line(rungs(edgeLine(far, 25), edgeLine(near, 25)), colour.TIMBER, 0.6),
    rail(far),
    rail(near),
  ].join('');
}

/** Measured from the tile's corner, as the outline of a segment is. */
function bridgeArea(far: Edge, near: Edge, down: Point): number[][] {
  const side = (edge: Edge, by: number): Point[] => edgeLine(edge, 10, moved([50, 50], down, by));
  return [[...side(far, -3), ...side(near, 3).toReversed()].flat().map(Math.round)];
}

const smallBridge =
  standing(
    {
      outline: 'M-17 9V0Q0-16 17 0V9H9.5A9.5 9 0 0 0-9.5 9z',
      glints: 'M-15 .4Q-10-4-4.5-5.6',
      fill: '#e0b272',
      depth: [2.5, -2.5],
    },
    9,
    15,
  ) + line('M-17 3.5Q0-12 17 3.5M-11-4.4v3.4M-4-7.5v3.5M4-7.5v3.5M11-4.4v3.4', INK, 0.7, 0.7);

const SLATE_TURRET = TURRET.replace(colour.TERRACOTTA, colour.SLATE);
const SLATE_GATE = GATE.replaceAll(colour.TERRACOTTA, colour.SLATE);

/** A ring wall on a mound that hides the small city. Its yard is left bare for a figure. */
function castle(wide: number, deep: number): string {
  const [rx, ry] = [wide - 8, deep - 9];
  const ring = (y: number, inset = 0): string => ovalData([0, y], rx - inset, ry - inset);
  const turrets = (side: number): string =>
    [-1, 1]
      .map((hand) => shifted([hand * rx * 0.84, side * ry * 0.56], SLATE_TURRET, 1.3))
      .join('');
  const built = { roof: colour.SLATE, walls: colour.STONE_LIGHT };
  const drawing = [
    outlined(colour.STONE, ring(4)),
    outlined('#8f7c65', ring(-2)),
    outlined(colour.STONE_DARK, ring(-2, 4)),
    flat('#ebe2cb', ovalData([0, 0], rx - 4.6, ry - 6.4)),
    `<g fill="none" stroke-linecap="butt" stroke-dasharray="4 3"><path stroke-width="4" d="${ring(-3, 1)}"/><path stroke="${colour.STONE_LIGHT}" stroke-width="2.8" d="${ring(-3, 1)}"/></g>`,
    block({ ...built, size: [13, 10, 12, 9], gable: 'spire', at: [0, 3 - ry] }),
    turrets(-1),
    turrets(1),
    shifted([0, ry + 1], SLATE_GATE, 0.9),
  ].join('');
  return `${token(ovalData([0, 0], wide, deep), colour.LEAF)}<g ${PEN}>${drawing}</g>`;
}

const smallCastle =
  standing(
    {
      outline: 'M-15 12V-8h3v2.5h2V-8h3v6h1.5v-6L0-16l5.5 8v6H7v-6h3v2.5h2V-8h3v20z',
      glints: 'M-13.3-3.5V9',
      fill: colour.STONE,
    },
    12,
    14,
  ) +
  inked('M-6.5-7 0-16.5 6.5-7z', colour.SLATE) +
  inked('M-3.5 12V6a3.5 3.5 0 0 1 7 0v6z', INK) +
  line('M-7-2v14M7-2v14', INK, 0.7, 0.7) +
  line('M-11 0v2.5M11 0v2.5M0-4v2', INK, 1.4);

export const PIECES: ExpansionArt['pieces'] = {
  bridge: smallBridge,
  'bridge-ns': bridge(WEST, EAST, [0.8, 0]),
  'bridge-ew': bridge(NORTH, SOUTH, [0, 1]),
  castle: smallCastle,
  'castle-ns': castle(47, 35),
  'castle-ew': castle(36, 46),
};

export const OUTLINES: ExpansionArt['outlines'] = {
  'bridge-ns-area': bridgeArea(WEST, EAST, [0.8, 0]),
  'bridge-ew-area': bridgeArea(NORTH, SOUTH, [0, 1]),
};
