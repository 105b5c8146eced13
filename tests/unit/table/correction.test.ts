import { describe, expect, test } from 'vitest';
import { makeTranslator } from '../../../src/common/messages/translator.ts';
import { selectMessages } from '../../../src/content/messages/select.ts';
import { awaitedDecision } from '../../../src/engine/awaited.ts';
import { Autosave } from '../../../src/features/table/autosave.ts';
import { reportOnCorrection } from '../../../src/features/table/correction-report.ts';
import { partsAfter, tryPart } from '../../../src/features/table/later-turns.ts';
import { logLine, partTitle } from '../../../src/features/table/log-lines.ts';
import { OpenGame } from '../../../src/features/table/open-game.svelte.ts';
import { isSavedGame } from '../../../src/features/table/saved-game.ts';
import { progressOf, titlesOf } from '../../../src/features/table/saved-names.ts';
import { partsOf } from '../../../src/features/table/turn-parts.ts';
import { cardsDrawn } from '../../../src/play/session.svelte.ts';
import { assetsFor } from '../play/assets.ts';
import { EVERY_EXPANSION, picker, playAtRandom } from '../support/games.ts';

const assets = await assetsFor('en', EVERY_EXPANSION);
const t = makeTranslator('en', selectMessages('en', ['table', 'colour']));
const picks = { tiles: true, cards: true };

const END = { do: 'end' };
const place = (tile, at, rotation = 0) => ({ do: 'place', tile, at, rotation });
const deploy = (spot, figure?) => ({ do: 'deploy', spot, ...(figure && { figure }) });

/** Blue takes the road in turn 2. */
const FOUR_TURNS = [
  [place('U', [1, 0]), END],
  [place('U', [-1, 0]), deploy('road:W'), END],
  [place('B', [0, 1]), deploy('monastery'), END],
  [place('E', [0, -1], 180), END],
].flat();

function openGame(more) {
  const record = { version: 2, players: ['red', 'blue'], ...more };
  return new OpenGame(assets, { record, cursor: record.moves.length, picks });
}

function reloaded(open: OpenGame) {
  const saved = JSON.parse(JSON.stringify({ ...open.snapshot(), savedAt: 0 }));
  expect(isSavedGame(saved)).toBe(true);
  return new OpenGame(assets, saved);
}

function correct(open: OpenGame, line: number, ...moves) {
  open.lookAt(line);
  open.playFromPast();
  play(open, ...moves);
}

function play(open: OpenGame, ...moves) {
  for (const move of moves) expect(open.session.play(move)).toMatchObject({ ok: true });
}

const plain = (text: string) => text.replace(/\s/g, ' ');
const report = (open: OpenGame) =>
  reportOnCorrection(assets, t, open.session, open.correction).sentences.map(({ text }) =>
    plain(text),
  );
const movesOf = (open: OpenGame) => open.session.record.moves;

test('looking at the past changes nothing that is saved', () => {
  const open = openGame({ moves: FOUR_TURNS });
  const before = open.snapshot();
  open.lookAt(2);
  expect(open.shown.game.state.board.tiles).toHaveLength(2);
  expect(open.snapshot()).toEqual(before);
  open.undo();
  expect(open.snapshot()).toEqual(before);
  open.lookAt(FOUR_TURNS.length);
  expect(open.past).toBeUndefined();
});

describe('a correction', () => {
  test('puts the tile back in hand, and keeps the later turns', () => {
    const open = openGame({ moves: FOUR_TURNS });
    correct(open, 1);
    expect(open.tile).toEqual({ tile: 'U' });
    const turn = [place('U', [1, 0]), deploy('field:SE'), END];
    play(open, ...turn);
    expect(movesOf(open)).toEqual([...turn, ...FOUR_TURNS.slice(2)]);
    expect(report(open)).toEqual(['“Turn 1: Red” is corrected.', 'Turns 2 to 4 are kept.']);
    play(open, place('U', [2, 0]));
    expect(open.correction).toBeUndefined();
  });

  test('stops at an illegal move, says why, and goes on after it, through reloads', () => {
    let open = openGame({ moves: FOUR_TURNS });
    correct(open, 2, deploy('road:E'));
    open = reloaded(open);
    play(open, END);
    open = reloaded(open);
    expect(movesOf(open).at(-1)).toEqual(place('U', [-1, 0]));
    expect(report(open)).toEqual([
      expect.stringMatching(/^“Turn 2: Blue” cannot be kept.*Red already has a figure there/),
      'Turns 3 to 4 will follow, if they are still legal.',
    ]);
    expect(open.leftOut).toMatchObject({ why: 'waiting', whole: { moves: FOUR_TURNS } });
    play(open, END);
    expect(movesOf(open).slice(5)).toEqual(FOUR_TURNS.slice(5));

    open = reloaded(open);
    open.takeCorrectionBack();
    expect(open.snapshot()).toEqual(openGame({ moves: FOUR_TURNS }).snapshot());
  });

  test('begins by itself when another move follows an undo', () => {
    const open = openGame({ moves: FOUR_TURNS });
    while (open.session.cursor > 4) open.undo();
    expect(open.leftOut).toMatchObject({ why: 'undone', count: 6, whole: { moves: FOUR_TURNS } });
    play(open, END);
    expect([open.session.cursor, open.canRedo, open.correction]).toEqual([5, true, undefined]);
    open.undo();
    open.undo();
    play(open, END);
    expect(movesOf(open)).toEqual(FOUR_TURNS.toSpliced(3, 1));
    expect(report(open)).toContain('Turns 3 to 4 are kept.');
  });

  test('can itself be undone and changed, with no turn lost', () => {
    const open = openGame({ moves: FOUR_TURNS });
    correct(open, 2, deploy('road:E'), END);
    while (open.session.cursor > 1) open.undo();
    play(open, END);
    expect(movesOf(open)).toEqual(FOUR_TURNS);
  });

  const DOUBLE = {
    expansions: ['traders-and-builders.builder'],
    moves: [
      [place('U', [1, 0]), deploy('road:E'), END, place('B', [0, 1]), END],
      [place('U', [2, 0]), deploy('road:E', 'builder'), END, place('B', [1, 1]), END],
      [place('U', [3, 0]), END, place('B', [2, 1]), END],
      [place('E', [0, -1], 180), END],
    ].flat(),
  };

  test('drops a second tile that is no longer earned, and gives it to nobody else', () => {
    const open = openGame(DOUBLE);
    const titles = partsOf(open.session.stages).map((part) => plain(partTitle(t, part)));
    expect(titles.slice(4, 7)).toEqual(['Turn 5: Red', 'Turn 5, continued: Red', 'Turn 6: Blue']);
    correct(open, 7, END);
    expect(movesOf(open)).toEqual(DOUBLE.moves.toSpliced(12, 2).toSpliced(6, 1));
    expect(report(open)).toContain('“Turn 5, continued: Red” no longer takes place.');
  });

  test('waits for a second tile that is newly earned', () => {
    const open = openGame({ ...DOUBLE, moves: DOUBLE.moves.toSpliced(12, 2).toSpliced(6, 1) });
    correct(open, 7, deploy('road:E', 'builder'), END);
    expect(report(open)[0]).toBe('Correcting: “Turn 5, continued: Red”.');
    play(open, place('B', [2, 1]), END);
    expect(movesOf(open)).toEqual(DOUBLE.moves);
  });

  test('puts the earlier course aside only when turns are given up', () => {
    const savedAfter = (finish: (open: OpenGame) => void) => {
      const games = new Map();
      const store = { isSaved: () => true, put: (id, game) => (games.set(id, game), id) };
      const autosave = new Autosave(store, { show() {}, closeAfterSaving() {} });
      const open = openGame({ moves: FOUR_TURNS });
      for (const step of [() => {}, () => correct(open, 2, deploy('road:E'), END), finish]) {
        step(open);
        autosave.save(open.snapshot());
      }
      return [...games.values()].map(({ record }) => record.moves.length);
    };
    expect(savedAfter((open) => open.closeCorrection())).toEqual([4, 10]);
    expect(savedAfter((open) => open.takeCorrectionBack())).toEqual([10]);
    expect(savedAfter((open) => play(open, END))).toEqual([10]);
  });

  test.each([1, 2])('that changes nothing gives random game %i back, cards and all', (seed) => {
    const { record } = playAtRandom({ expansions: EVERY_EXPANSION }, seed, {
      until: ({ state }) => state.board.tiles.length > 55,
    });
    const open = openGame(record);
    const { stages } = open.session;
    const before = open.snapshot().record;
    const pick = picker(seed);
    for (let tries = 0; tries < 3; tries++) {
      open.lookAt(1 + pick([...record.moves.keys()].slice(0, -20)));
      open.playFromPast();
      expect(open.correction.waiting).not.toEqual([]);
      while (open.correction.waiting.length > 0) {
        const { move, moments } = stages[open.session.cursor + 1];
        open.session.play(move, cardsDrawn(moments));
      }
      expect(open.correction.dropped).toEqual([]);
      expect(open.snapshot().record).toEqual(before);
      open.closeCorrection();
    }
  });

  test('gives each later turn its own card, invents none, and changes no player', () => {
    const position = {
      excerpt: true,
      tiles: [0, 5].map((x) => ({ tile: 'U', at: [x, 0] })),
      'covid-19': { tokens: [0, 5].map((x) => ({ at: [x, 0], spot: 'road:E' })) },
    };
    const turnAt = (x: number) => [
      place('U', [x + 1, 0]),
      { do: 'infect', at: [x, 0], spot: 'field:NW' },
      deploy('road:E'),
      END,
    ];
    const [first, second] = [turnAt(0), turnAt(5)];
    const game = { expansions: ['covid-19'], position, draws: { tests: ['positive', 'negative'] } };
    const open = openGame({ ...game, moves: [...first, ...second] });
    correct(open, 3, END);
    expect(open.snapshot().record).toMatchObject({ draws: { tests: ['negative'] } });
    expect(reloaded(open).session.game.state.figures).toEqual(open.session.game.state.figures);

    const [later] = partsAfter(open.session.stages, 0);
    const cardless = { ...later, moves: later.moves.map((move) => ({ ...move, cards: [] })) };
    expect(tryPart(open.session.stages[3].game, cardless).obstacle).toEqual({ is: 'new-card' });
    const { game: redToPlay } = open.session.stages[0];
    const elsewhere = { ...later, moves: [{ ...later.moves[0], move: first[0] }] };
    expect(tryPart(redToPlay, elsewhere).obstacle).toEqual({ is: 'other-player', player: 'red' });
  });
});

test('the log names each tile and its square, which stays the same as the board grows', () => {
  const { stages } = openGame({ moves: FOUR_TURNS }).session;
  const lines = [1, 3, 6, 9].map((index) => logLine(assets, t, stages[index], stages[index - 1]));
  const places = lines.map(({ sentences }) => plain(sentences[0].place));
  expect(places).toEqual(['1 east', '1 west', '1 south', '1 north']);
  expect(plain(lines[3].tile.words)).toBe('City to the south.');
});

test('in a dealt game, a turn that is played again has its own tile, whatever the seed', () => {
  for (const seed of [1, 2, 3]) {
    const open = openGame({ moves: FOUR_TURNS, seed });
    open.picks = { tiles: false, cards: false };
    correct(open, 6);
    expect(open.tile).toEqual({ tile: 'B' });
    open.takeCorrectionBack();
    open.session.goTo(2);
    expect(open.tile).toEqual({ tile: 'U' });
  }
});

test('the log gives a "no" to the player who was asked, whoever has the turn', () => {
  const { record } = playAtRandom({ expansions: ['bridges-castles-and-bazaars.bazaars'] }, 1);
  const { stages } = openGame(record).session;
  const passes = stages.flatMap((stage, index) => {
    const before = stages[index - 1];
    if (stage.move?.do !== 'decline' || stage.moments.length > 0) return [];
    const [{ text }] = logLine(assets, t, stage, before).sentences;
    return {
      text,
      asked: awaitedDecision(before.game).player,
      turn: before.game.state.turn.player,
    };
  });
  expect(passes.filter(({ asked, turn }) => asked !== turn)).not.toEqual([]);
  for (const { text, asked } of passes)
    expect(plain(text).toLowerCase()).toBe(`${asked} chooses “pass”.`);
});

test.each([1, 2, 3])('no two lines of the final scoring of game %i read alike', (seed) => {
  const { stages } = openGame(playAtRandom({ players: ['red', 'blue'] }, seed).record).session;
  const { sentences } = logLine(assets, t, stages.at(-1), stages.at(-2));
  const scores = sentences.filter(({ detail }) => detail).map(({ text, place }) => text + place);
  expect(scores.length).toBeGreaterThan(5);
  expect(new Set(scores).size).toBe(scores.length);
});

test('no two saved games read alike', () => {
  const game = openGame({ moves: FOUR_TURNS }).snapshot();
  const titles = titlesOf(t, [
    { id: 'b', game },
    { id: 'a', game },
  ]);
  expect(titles.map(plain)).toEqual(['Game, 5 tiles (2)', 'Game, 5 tiles (1)']);
  expect(progressOf(t, { ...game, cursor: 8 }).map(plain)).toEqual([
    'Last tile: 1 south',
    '2 moves undone',
  ]);
});
