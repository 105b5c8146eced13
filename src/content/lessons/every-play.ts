/** The proof that plays a lesson out in every way. It is too slow to run each time content is read. */
import { isDeepStrictEqual } from 'node:util';
import { holds } from '../../play/lesson/conditions.ts';
import { Judge } from '../../play/lesson/judge.ts';
import type { ReplayState } from '../../records/replay.ts';
import type { Fault, ReportError } from '../reader.ts';
import type { Claim } from './claims.ts';
import { allPlaythroughs, tellMoves, type Playthrough } from './playthroughs.ts';
import type { Lesson } from './read.ts';

export interface EveryPlay {
  readonly plays: readonly Playthrough[];
  readonly faults: readonly Fault[];
}

const MOST_PLAYS = 20_000;

export function playsEarning(plays: readonly Playthrough[], claim: Claim): Playthrough[] {
  return plays.filter(({ verdict }) => isDeepStrictEqual(verdict, claim.verdict));
}

export function proveEveryPlay(
  { record, solution, claims, sourceOf }: Lesson,
  { judge = new Judge(record.lesson, solution), limit = MOST_PLAYS } = {},
): EveryPlay {
  const faults: Fault[] = [];
  const reportError: ReportError = (path, problem) => {
    faults.push({ ...sourceOf(path), problem });
  };
  const found = allPlaythroughs(judge, solution.slice(0, 1));
  const plays = found.take(limit + 1).toArray();
  if (plays.length > limit) {
    reportError(['position'], `Over ${limit} plays are too many to prove. Use fewer tiles.`);
    return { plays, faults };
  }
  for (const claim of claims) checkTruth(claim, playsEarning(plays, claim), reportError);
  checkCards(plays, reportError);
  checkNoTileOnceLost(judge, plays, reportError);
  return { plays, faults };
}

function checkTruth(
  { states, path }: Claim,
  earning: readonly Playthrough[],
  reportError: ReportError,
): void {
  if (earning.length === 0) reportError(path, 'No legal play gets this verdict.');
  const wrong = earning.filter(({ stages }) => !holds(states, stages));
  if (wrong[0])
    reportError(
      [...path, 'states'],
      `This is false for ${wrong.length} of the ${earning.length} plays that get this verdict, such as: ${tellMoves(wrong[0])}`,
    );
}

/** A card left to chance could be another in the reader's game than in the one proved here. */
function checkCards(plays: readonly Playthrough[], reportError: ReportError): void {
  const drawsByChance = ({ stages }: Playthrough): boolean => {
    const { draws } = (stages[0] as ReplayState).game.state;
    const decks = stages
      .slice(1)
      .flatMap(({ moments }) => moments)
      .flatMap(({ event }) => (event.type === 'card-drawn' ? event.deck : []));
    return decks.some(
      (deck) => decks.filter((each) => each === deck).length > (draws[deck]?.length ?? 0),
    );
  };
  const play = plays.find(drawsByChance);
  if (play)
    reportError(['draws'], `This play draws more cards than "draws" gives: ${tellMoves(play)}`);
}

function checkNoTileOnceLost(
  judge: Judge,
  plays: readonly Playthrough[],
  reportError: ReportError,
): void {
  // Plays that begin alike share those stages.
  const canStillWin = new Set(
    plays.flatMap(({ stages, verdict }) => (verdict.is === 'solved' ? stages : [])),
  );
  const laysTileOnceLost = ({ stages }: Playthrough): boolean => {
    const isOwn = judge.ownMoves(stages);
    const beforeTiles = stages.filter(
      (_, index) => isOwn[index] && stages[index + 1]?.move?.do === 'place',
    );
    return beforeTiles.slice(1).some((stage) => !canStillWin.has(stage));
  };
  const play = plays.find(laysTileOnceLost);
  if (play)
    reportError(
      ['lesson', 'tiles'],
      `A tile is dealt when the goal is out of reach: ${tellMoves(play)}`,
    );
}
