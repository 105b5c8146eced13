/** The order of play and the table of scores, for every expansion at once. */
import type { Alternatives } from '../../common/needs.ts';
import type { Content } from '../../content/model.ts';
import type { Term } from '../../engine/events.ts';
import { citedBy } from '../../engine/expansion.ts';
import { orderOfPlay, type OrderOfPlayEntry } from '../../engine/order-of-play.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { ALL_BOXES, EXPANSIONS } from '../../expansions/index.ts';

/** A rule needs the boxes that bring it; or just one component, if its id names one. */
export function needsOfRule({ catalogue }: Content, rule: string): Alternatives {
  const topic = rule.split('.')[1];
  return ALL_BOXES.filter((box) => citedBy(box).includes(rule)).map(({ id }) => {
    const components = Object.keys(catalogue.expansions[id]?.components ?? {});
    const component = components.find((each) => each === topic || each === `${topic}s`);
    return [component ? `${id}.${component}` : id];
  });
}

export function wholeOrderOfPlay(): OrderOfPlayEntry[] {
  return orderOfPlay(makeRuleset(EXPANSIONS));
}

export interface ScoreRow {
  readonly rule: string;
  readonly final: boolean;
  readonly terms: readonly Pick<Term, 'name' | 'each'>[];
}

/**
 * What each rule pays, as the engine has paid it in the examples. The random games fail if they
 * are paid anything that is missing here.
 */
export function scoreRows({ rulebooks, entries }: Content): ScoreRow[] {
  const rows = new Map<string, { rule: string; final: boolean; terms: Map<string, Term> }>();
  for (const { emphasis, game } of rulebooks.flatMap(({ examples }) =>
    examples.flatMap(({ steps }) => steps),
  )) {
    if (emphasis.event?.type !== 'scored') continue;
    const final = game.state.over;
    for (const term of emphasis.event.terms) {
      const rule = term.rule ?? emphasis.event.rule;
      const row = rows.get(`${rule} ${final}`) ?? { rule, final, terms: new Map() };
      rows.set(`${rule} ${final}`, row);
      row.terms.set(`${term.name} ${term.each}`, term);
    }
  }
  const order = [...entries.keys()];
  return [...rows.values()]
    .map(({ rule, final, terms }) => ({ rule, final, terms: [...terms.values()] }))
    .sort((a, b) => order.indexOf(a.rule) - order.indexOf(b.rule));
}
