/** Writes records as people write them. It loads the YAML library, so import it on demand. */
import { Document, isMap, isSeq, visit } from 'yaml';
import { figuresInSupply } from '../../engine/figures.ts';
import { DEFAULT_FIGURE } from '../../engine/placing.ts';
import type { Colour, State } from '../../engine/state.ts';
import { bareRecord, type GameRecord, type SharedRecord } from '../../records/record.ts';

/** A move, a tile or a figure takes one line, and so does a list of plain values. */
function toYaml(value: object, comment?: string): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      if (!list.items.some(isMap)) list.flow = true;
      for (const item of list.items) if (isMap(item) || isSeq(item)) item.flow = true;
    },
  });
  if (comment) document.commentBefore = ` ${comment}`;
  return document
    .toString({ lineWidth: 0, singleQuote: true })
    .replace(/\[ | \]/g, (found) => found.trim());
}

export function recordFile(record: SharedRecord): string {
  return toYaml({ ...bareRecord(record), picks: record.picks });
}

/** The texts are left empty, so that the build asks for any that the editor forgets. */
export function exampleFile(
  record: GameRecord,
  end: State,
  languages: readonly string[],
  instructions: string,
): string {
  const blank = Object.fromEntries(languages.map((language) => [language, '']));
  const byPlayer = (count: (player: Colour) => number): Record<string, number> =>
    Object.fromEntries(end.players.map((player) => [player, count(player)]));
  const claims = {
    scores: byPlayer((player) => end.scores[player] ?? 0),
    supply: byPlayer((player) => figuresInSupply(end, player, DEFAULT_FIGURE).length),
  };
  const example = { title: blank, caption: blank, claims };
  return toYaml({ ...bareRecord(record), example }, instructions);
}
