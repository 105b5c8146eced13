import { expect, test } from 'vitest';
import { narrate, refusalMessage, termMessage, toSentence } from '../../src/board/narration.ts';
import { describePosition } from '../../src/board/scene/describe.ts';
import { content, translator } from '../../src/content/index.ts';
import { apply } from '../../src/engine/apply.ts';
import { VIEWS } from '../../src/expansions/index.ts';
import { EVERY_EXPANSION, playAtRandom } from './support/games.ts';
import { strayMoves } from './support/stray-moves.ts';

const LANGUAGES = content().languages.map(({ id }) => id);

test(
  'whatever happens or is refused in random games can be told in every language',
  { timeout: 300_000 },
  () => {
    const lines = new Map();
    const keep = (message) =>
      lines.set([message.key, message.values?.kind, message.values?.figure].join(), message);
    const games = [1, 2].map((seed) =>
      playAtRandom({ expansions: EVERY_EXPANSION, variants: ['covid-19/advanced'] }, seed, {
        onMove({ before, legal, outcome, pick }) {
          for (const { message, event } of narrate(outcome.moments))
            [message, ...(event.terms ?? []).map((term) => termMessage(term, event.kind))].forEach(
              keep,
            );
          for (const move of strayMoves(before, legal, pick, 12)) {
            const tried = apply(before, move);
            if (!tried.ok) keep(refusalMessage(tried.refusal));
          }
        },
      }),
    );
    expect(lines.size).toBeGreaterThan(80);

    const faults = new Set();
    for (const t of LANGUAGES.map(translator)) {
      for (const message of lines.values())
        try {
          expect(toSentence(t, message)).toMatch(/^[\p{Lu}\d].*[.!]$/su);
        } catch (error) {
          faults.add(error.message);
        }
      for (const { game } of games)
        expect(describePosition(game, { views: VIEWS, t })).toHaveLength(
          game.state.board.tiles.length,
        );
    }
    expect([...faults]).toEqual([]);
  },
);

test.each([
  ['en', 1, 'Red scores 1 point for the road.'],
  ['fr', 2, 'Rouge marque 2 points pour la route.'],
  ['cs', 1, 'Červený získává za cestu 1 bod.'],
  ['cs', 4, 'Červený získává za cestu 4 body.'],
  ['cs', 5, 'Červený získává za cestu 5 bodů.'],
])('%s has the right plural for %i', (language, points, sentence) => {
  const message = {
    key: 'event.scored.completed',
    values: { player: 'red', kind: 'road', points },
  };
  expect(toSentence(translator(language), message)).toBe(sentence);
});
