import { ROTATIONS } from '../../engine/geometry.ts';
import type { TileLayout } from '../../engine/tiles.ts';
import { segmentSymbol, tileSymbol } from '../../board/symbols.ts';
import type { Point } from '../types.ts';
import { drawGround, drawOverpasses } from './ground.ts';
import { MOTIFS } from './motifs/index.ts';
import { placesOf, type Marks } from './places.ts';
import { planOf } from './plan.ts';
import { nth, turned, turnedAll } from './plane.ts';
import { buildTown, plantFields } from './scenery.ts';
import { PEN, shapeData, use } from './svg.ts';
import { segmentsOf } from './topology.ts';
import { drawWall, isInFront } from './walls.ts';

/** Holds a drawing once, however many tiles show it, and gives its id. */
type Share = (markup: string) => string;

interface Standing {
  readonly motif: string;
  readonly at: Point;
}

/** The inner markup of a sprite's `<defs>`: each tile and each segment's outline, four ways up. */
export function tileSprite(layouts: readonly TileLayout[], marks: Marks): string {
  const shared = new Map<string, string>();
  // Ids begin with the first tile's, so that two sprites can be set into one document.
  const prefix = tileSymbol(layouts[0]?.id ?? '', 0).slice(1, -1);
  const share: Share = (markup) => {
    if (!shared.has(markup)) shared.set(markup, `s${prefix}${shared.size}`);
    return shared.get(markup) ?? '';
  };
  const tiles = layouts.map((layout) => drawTile(layout, marks, share)).join('');
  const groups = [...shared].map(([markup, id]) => `<g id="${id}">${markup}</g>`).join('');
  return motifsFor(groups + tiles) + groups + tiles + layouts.map(drawOutlines).join('');
}

function motifsFor(markup: string): string {
  return Object.entries(MOTIFS)
    .filter(([id]) => markup.includes(`"#${id}"`))
    .map(([id, motif]) => `<g id="${id}">${motif}</g>`)
    .join('');
}

function drawOutlines(layout: TileLayout): string {
  return ROTATIONS.flatMap((rotation) =>
    planOf(layout).regions.map((region, segment) => {
      const data = shapeData(region.map((ring) => fromTopLeft(turnedAll(ring, rotation / 90))));
      return `<path id="${segmentSymbol(layout.id, rotation, segment)}" d="${data}"/>`;
    }),
  ).join('');
}

/** Equal rings then have equal data, whichever tile and rotation they come from. */
function fromTopLeft(ring: readonly Point[]): Point[] {
  const ranks = ring.map(([x, y]) => y * 101 + x);
  const first = ranks.indexOf(Math.min(...ranks));
  return [...ring.slice(first), ...ring.slice(0, first)];
}

function backToFront(things: readonly Standing[]): string {
  return things
    .toSorted((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0])
    .map(({ motif, at }) => use(motif, at))
    .join('');
}

function drawTile(layout: TileLayout, marks: Marks, share: Share): string {
  const plan = planOf(layout);
  const places = placesOf(layout, marks);
  const fields = segmentsOf(layout, 'field');
  const farmers = fields.map((field) => ({ at: nth(nth(places.anchors, field), 0), radius: 5 }));
  const taken = [...places.fixtures, ...places.marks];
  const plants = plantFields(
    layout.id,
    fields.map((field) => nth(plan.regions, field)),
    [...taken, ...farmers],
  );
  const ground = share(drawGround(plan));
  const overpasses = drawOverpasses(plan);

  return ROTATIONS.map((rotation) => {
    const quarters = rotation / 90;
    const turn = <T extends { at: Point }>(thing: T): T => ({
      ...thing,
      at: turned(thing.at, quarters),
    });
    const lying = (id: string): string =>
      `<use href="#${id}" transform="rotate(${rotation} 50 50)"/>`;
    const towns = plan.cities.map(({ segment, walls }) => {
      const curves = walls.map(({ curve }) => turnedAll(curve, quarters));
      const region = nth(plan.regions, segment).map((ring) => turnedAll(ring, quarters));
      const houses = buildTown(region, curves, taken.map(turn));
      const built = (inFront: boolean): string =>
        curves
          .filter((curve) => isInFront(curve) === inFront)
          .map((curve) => use(share(drawWall(curve))))
          .join('');
      return use(share(built(false) + backToFront(houses) + built(true)));
    });
    const symbols = places.marks.map(({ art, at }) => ({ motif: share(art.svg), at }));
    // A nested <svg> clips, which squares off the walls and roads at the tile's edge.
    return [
      `<svg id="${tileSymbol(layout.id, rotation)}" width="100" height="100" ${PEN}>`,
      lying(ground),
      ...towns,
      overpasses && lying(share(overpasses)),
      backToFront([...plants, ...places.fixtures].map(turn)),
      backToFront(symbols.map(turn)),
      '</svg>',
    ].join('');
  }).join('');
}
