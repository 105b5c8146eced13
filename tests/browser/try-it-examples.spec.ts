import { content } from '../../src/content/index.ts';
import { tryItDataOf } from '../../src/features/examples/try-it-data.server.ts';
import { makeMove } from './board-input.ts';
import { test } from './support.ts';
import { tryExample } from './try-it-support.ts';

test.use({ reducedMotion: 'reduce' });

/** What the interface has to tell apart in a move. */
const shapeOf = (move) =>
  [move.do, move.figure, move.from && 'from', move.spot?.match(/^(tower|corner)/)?.[0]].join();

// Of each rulebook's examples, those that bring a shape of move not yet played there.
for (const { id: rulebook, examples } of content().rulebooks) {
  const seen = new Set();
  for (const example of examples) {
    const { record, steps } = tryItDataOf(example);
    const moves = record.moves.slice(steps[0].moves);
    if (moves.map(shapeOf).every((shape) => seen.has(shape))) continue;
    for (const move of moves) seen.add(shapeOf(move));

    test(`example ${example.id} of ${rulebook} can be played by hand`, async ({ page }) => {
      const board = await tryExample(page, `en/${rulebook}/${example.id}`);
      const cards = Object.values(record.draws ?? {}).flat();
      for (const move of moves) await makeMove(board, move, cards);
    });
  }
}
