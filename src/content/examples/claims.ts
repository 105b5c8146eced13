import { figuresInSupply } from '../../engine/figures.ts';
import { DEFAULT_FIGURE } from '../../engine/placing.ts';
import type { Colour } from '../../engine/state.ts';
import type { ReplayState } from '../../records/replay.ts';
import type { ReportError } from '../reader.ts';
import type { ExampleFields } from './schema.ts';

/** Compares what the caption claims with what the engine has done. */
export function checkClaims(
  stages: readonly ReplayState[],
  { claims, skip = 0, show = [] }: ExampleFields,
  isEventType: (type: string) => boolean,
  reportError: ReportError,
): void {
  const differ = (path: PropertyKey[], what: string, claimed: unknown, found: unknown): void => {
    const [wanted, got] = [claimed, found].map((value) => JSON.stringify(value) ?? 'nothing');
    if (wanted !== got)
      reportError(
        ['claims', ...path],
        `The example claims that ${what} is ${wanted}, but the engine gives ${got}.`,
      );
  };
  const claimCount = Object.values(claims).flatMap((group: object) => Object.keys(group)).length;
  if (claimCount === 0 && !show.some((annotation) => annotation.options ?? annotation.try))
    reportError(['claims'], 'This example claims nothing, so nothing checks its caption.');

  const events = stages
    .slice(skip && skip + 1)
    .flatMap(({ moments }) => moments.map(({ event }) => event));
  for (const [type, claimed] of Object.entries(claims.events ?? {})) {
    if (!isEventType(type)) reportError(['claims', 'events', type], `There is no event "${type}".`);
    const found = events.filter((event) => event.type === type && !event.quiet);
    differ(['events', type], `the number of "${type}" events`, claimed.length, found.length);
    if (claimed.length !== found.length) continue;
    claimed.forEach((fields, index) => {
      for (const [field, value] of Object.entries(fields))
        differ(
          ['events', type, index, field],
          `"${field}"`,
          value,
          Reflect.get(found[index] ?? {}, field),
        );
    });
  }

  const { state } = (stages.at(-1) as ReplayState).game;
  for (const [player, score] of Object.entries(claims.scores ?? {}))
    differ(['scores', player], `${player}'s score`, score, state.scores[player]);
  for (const [player, supply] of Object.entries(claims.supply ?? {}))
    differ(
      ['supply', player],
      `${player}'s supply`,
      supply,
      figuresInSupply(state, player as Colour, DEFAULT_FIGURE).length,
    );
}
