import { gardenCopyId, type TileLayout } from '../../engine/tiles.ts';

/** Counts the copies that show a garden apart from the plain ones, and gives them its segment. */
export function splitGardenCopies(layout: TileLayout): TileLayout[] {
  const { id, count, gardens, segments, meets } = layout;
  if (gardens === 0) return [layout];
  const withGarden: TileLayout = {
    ...layout,
    id: gardenCopyId(id),
    count: gardens,
    segments: [...segments, { kind: 'garden', sides: [], halves: [], borders: [], marks: [] }],
    meets: [...meets, [segments.length, widestField(layout)]],
  };
  const plain: TileLayout = { ...layout, count: count - gardens, gardens: 0 };
  return plain.count > 0 ? [plain, withGarden] : [withGarden];
}

/** The tile lists do not say which field a garden lies in, so it takes the roomiest. */
function widestField({ segments }: TileLayout): number {
  const widths = segments.map(({ kind, halves }) => (kind === 'field' ? halves.length : -1));
  return widths.indexOf(Math.max(...widths));
}
