import { expect, test } from 'vitest';
import { coveringCombinations, EVERY_EXPANSION } from '../unit/support/games.ts';
import { checkListing, checkNewGame, untouchedCheck } from '../unit/support/invariants.ts';

const withSeeds = (combinations) => combinations.map((expansions, seed) => ({ expansions, seed }));

// All the pairs of up to 11 expansions, and never more than 55 games.
test.each(withSeeds(coveringCombinations(11)))(
  'a game with $expansions finishes with nothing lost, and replays alike',
  ({ expansions, seed }) => checkNewGame(expansions, seed),
);

test.each(withSeeds([[], ['covid-19'], ['plague'], ['covid-19', 'plague'], EVERY_EXPANSION]))(
  'throughout a game with $expansions, the listed moves are the accepted ones',
  ({ expansions, seed }) => {
    const tally = { accepted: 0, refused: 0 };
    const checkUntouched = untouchedCheck();
    checkNewGame(expansions, seed, {
      onMove(made) {
        checkListing(made, tally);
        checkUntouched(made);
      },
    });
    expect(tally.accepted).toBeGreaterThan(50);
    expect(tally.refused).toBeGreaterThan(500);
  },
);
