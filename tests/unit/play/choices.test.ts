import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { describe, expect, test } from 'vitest';
import { buildScene } from '../../../src/board/scene/build-scene.ts';
import { emphasisAfterMove, emphasiseRefusal } from '../../../src/board/scene/emphasis.ts';
import { content } from '../../../src/content/index.ts';
import { legalMoves } from '../../../src/engine/apply.ts';
import { drawableTiles, nameTile } from '../../../src/engine/pile.ts';
import { EXPANSIONS, VIEWS } from '../../../src/expansions/index.ts';
import { loadExpansion } from '../../../src/expansions/load.ts';
import { toolKey, type Fields } from '../../../src/play/choices.ts';
import type { GameAssets } from '../../../src/play/game-assets.ts';
import { MoveInput } from '../../../src/play/move-input.svelte.ts';
import { narrationSentences, promptOf, refusalSentence } from '../../../src/play/sentences.ts';
import { Session } from '../../../src/play/session.svelte.ts';
import {
  markerTowards,
  nameOf,
  targetMarkers,
  type TargetMarker,
} from '../../../src/play/target-markers.ts';
import { allTargets } from '../../../src/play/targets.ts';
import { assetsFor } from './kits.ts';

const IDS = EXPANSIONS.map(({ id }) => id);
const LANGUAGES = content().languages.map(({ id }) => id);
const GAMES = [
  { expansions: [] },
  ...EXPANSIONS.map(({ id }) => ({ expansions: [id] })),
  ...EXPANSIONS.flatMap(({ id, variants }) =>
    variants ? [{ expansions: [id, 'river-1'], variants }] : [],
  ),
  { expansions: IDS.filter((id) => !id.startsWith('river')) },
];
const MOVES = 120;

const spell = ({ do: name, tile, garden, at, rotation, from, spot, figure, player }: Fields) =>
  JSON.stringify([name, tile, garden, at, rotation, from, spot, figure, player]);

/** Every move that results from taking each tool and touching each of its marked targets. */
function reachable(input: MoveInput, session: Session) {
  const found = [...input.choices.buttons, ...input.choices.rare, { do: 'end' }].map(spell);
  // The tries are only noted, so that the game stays where it is.
  session.play = (move) => (found.push(spell(move)), { ok: true, game: input.game, moments: [] });
  for (const tool of input.choices.tools) {
    input.take(tool);
    for (const first of input.targets) {
      input.take(tool);
      input.touch(first);
      if (input.preview)
        for (let taps = 0; taps < 4; taps++) {
          input.confirm();
          input.touch(first);
        }
      else if (input.from) for (const second of input.targets) input.touch(second);
    }
  }
  delete (session as Partial<Session>).play;
  return found;
}

function checkPins(assets: GameAssets, input: MoveInput) {
  const pins = targetMarkers(input.game, assets, input.targets, input.tool);
  for (const pin of pins.slice(0, 3)) expect(nameOf(input.game, assets, pin)).not.toBe('');
  const visited = new Set<string | undefined>();
  let here: TargetMarker | undefined;
  while (visited.size < pins.length) {
    here = markerTowards(pins, here, 'ArrowRight');
    expect(visited, 'the arrows come round too soon').not.toContain(here?.key);
    visited.add(here?.key);
  }
}

describe.each(GAMES.map((game, seed) => ({ variants: [], ...game, seed })))(
  'a random game with $expansions $variants',
  ({ expansions, variants, seed }) => {
    test('offers every legal move, and answers every other try', async () => {
      const assets = await assetsFor(LANGUAGES[seed % LANGUAGES.length], expansions);
      const players = ['red', 'blue', 'green'] as const;
      const session = new Session(assets, { version: 1, players, expansions, variants, moves: [] });
      const random = xoroshiro128plus(seed + 1);
      const any = <T>(items: readonly T[]) => items[uniformInt(random, 0, items.length - 1)];
      let refusals = 0;

      while (session.cursor < MOVES && !session.game.state.over) {
        const { game, cursor } = session;
        const pile = drawableTiles(game);
        const tile = pile.length > 0 ? nameTile(any(pile)) : undefined;
        const input = new MoveInput(() => ({ session, tile }));
        const inPile = new Set(pile.map((layout) => nameTile(layout).tile));
        const isAtHand = (move: Fields) =>
          !inPile.has(move.tile) ||
          game.state.turn.step !== 'tile' ||
          (move.tile === tile?.tile && move.garden === tile?.garden);
        const legal = legalMoves(game)
          .map(({ move }) => move)
          .filter(isAtHand);
        const offered = new Set(reachable(input, session));
        expect(legal.map(spell).filter((move) => !offered.has(move))).toEqual([]);

        for (const tool of input.choices.tools) {
          input.take(tool);
          expect(promptOf(assets, input)).not.toBe('');
          checkPins(assets, input);
          for (let touches = 0; touches < 2 && session.cursor === cursor; touches++) {
            const from = input.from;
            input.touch(any(allTargets(game, tool, from)));
            const answered = session.refused ?? input.preview ?? input.from ?? from;
            expect(session.cursor > cursor || Boolean(answered), toolKey(tool.sample)).toBe(true);
            if (!session.refused) continue;
            const { move, refusal } = session.refused;
            expect(refusalSentence(assets, refusal).rule, refusal.rule).toBeDefined();
            buildScene(game, assets, emphasiseRefusal(move, refusal));
            refusals++;
          }
          if (session.cursor > cursor) {
            session.undo();
            break;
          }
        }

        // By kind first, or the many places for a tile would crowd out the rarer moves.
        const kind = any(
          [...new Set(legal.map((move) => move.do))].filter((name) => name !== 'finish'),
        );
        expect(session.play(any(legal.filter((move) => move.do === kind))).ok).toBe(true);
        for (const { rule, text } of narrationSentences(assets, session.narration))
          expect(rule, text).toBeDefined();
        buildScene(session.game, assets, emphasisAfterMove(session.narration));
      }
      expect(refusals).toBeGreaterThan(20);
    });
  },
);

test('a browser can load every expansion, with its view', async () => {
  for (const expansion of EXPANSIONS)
    expect(await loadExpansion(expansion.id)).toEqual({ expansion, view: VIEWS[expansion.id] });
});

test.each(LANGUAGES)('every kind of move has a label in %s', async (language) => {
  for (const { id, moves = [], parts = [] } of EXPANSIONS) {
    const { t } = await assetsFor(language, [id]);
    for (const kind of [...moves, ...parts.flatMap((part) => part.moves ?? [])])
      expect(t(`move.${kind.do}.label`, { player: 'red', figure: 'meeple' })).not.toBe('');
  }
});
