/** What ticking a box or a component does to a choice. */
import { boxOf, includes } from '../../common/needs.ts';

export type Tick = 'all' | 'some' | 'none';

function partsOf(ownable: readonly string[], id: string): string[] {
  const components = ownable.filter((each) => each !== id && boxOf(each) === id);
  return components.length > 0 ? components : [id];
}

export function tickOf(ownable: readonly string[], owned: readonly string[], id: string): Tick {
  const parts = partsOf(ownable, id);
  const count = parts.filter((part) => includes(owned, part)).length;
  return count === 0 ? 'none' : count === parts.length ? 'all' : 'some';
}

/** A box whose components are all ticked is written as the box. */
export function withTick(
  ownable: readonly string[],
  owned: readonly string[],
  id: string,
  ticked: boolean,
): string[] {
  const box = boxOf(id);
  const parts = partsOf(ownable, box);
  const chosen = parts.filter((part) =>
    id === box || id === part ? ticked : includes(owned, part),
  );
  const others = owned.filter((each) => boxOf(each) !== box);
  return [...others, ...(chosen.length === parts.length ? [box] : chosen)];
}
