/**
 * A few of `items` that between them have every trait that any has, so that the number of tests
 * follows the number of traits and not of items. Items in `given` count as chosen already.
 */
export function coveringSet(items, { traitsOf, costOf, given = [] }) {
  const covered = new Set(given.flatMap(traitsOf));
  const worth = (item) => new Set(traitsOf(item)).difference(covered).size / costOf(item);
  const chosen = [];
  for (;;) {
    const best = items.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    if (worth(best) === 0) return chosen;
    chosen.push(best);
    for (const trait of traitsOf(best)) covered.add(trait);
  }
}
