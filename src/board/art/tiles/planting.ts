import { chanceFrom, oneOf } from './chance.ts';
import type { Fixture } from './fixtures.ts';
import type { MotifName } from './motifs/index.ts';
import type { TilePlaces } from './places.ts';
import type { Plan } from './plan.ts';
import { best, gapTo, nth } from './plane.ts';
import { clearance, roomIn } from './room.ts';
import { segmentsOf } from './topology.ts';

type Planting = readonly [motifs: readonly MotifName[], radius: number];

const PLANTINGS: readonly Planting[] = [
  [['crop', 'grove', 'grove', 'flock', 'copse', 'copse'], 12],
  [['tree', 'tree', 'poplar', 'apple'], 8.5],
  [['tree', 'poplar', 'sheep'], 8.5],
  [['bush', 'bush', 'sheep', 'rock'], 5.5],
];

/** Scatters life over the fields, largest first, leaving bare the places where farmers lie. */
export function plantFields({ layout, regions }: Plan, places: TilePlaces): Fixture[] {
  const chance = chanceFrom(layout.id);
  const fields = segmentsOf(layout, 'field');
  const farmers = fields.map((field) => ({ at: nth(nth(places.anchors, field), 0), radius: 5 }));
  const taken = [...places.fixtures, ...places.marks, ...farmers];
  const room = fields.flatMap((field) => roomIn(nth(regions, field)));
  const planted: Fixture[] = [];
  for (const [motifs, radius] of PLANTINGS) {
    const free = room.filter((spot) => clearance(spot, [...taken, ...planted]) >= radius);
    if (free.length < 4) continue;
    const { at } = best([oneOf(free, chance), oneOf(free, chance)], (spot) =>
      gapTo(spot.at, planted),
    );
    planted.push({ motif: oneOf(motifs, chance), at, radius });
  }
  return planted;
}
