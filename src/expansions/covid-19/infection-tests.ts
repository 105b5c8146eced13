import { featureOf } from '../../engine/board.ts';
import type { EventOf } from '../../engine/events.ts';
import {
  aboutFigure,
  BOX,
  figuresWhere,
  HAND,
  hasTrait,
  moveFigure,
} from '../../engine/figures.ts';
import { drawFrom } from '../../engine/random.ts';
import { refusal } from '../../engine/refusal.ts';
import { seatsFromActive, type Figure, type Game } from '../../engine/state.ts';
import type { Play } from '../../engine/transaction.ts';
import { RULE } from './rule-ids.ts';
import { CARDS, covid, FULL_DECK, infectedBy, isInfected, type Card } from './state.ts';

const RULE_FOR_CAUSE = {
  joined: RULE.testEntering,
  token: RULE.testToken,
  arrived: RULE.testWhen,
} as const;

/** The living figures on infected features, in the order in which they would draw. */
export function exposedFigures(game: Game): Figure[] {
  const { state } = game;
  const infected = infectedBy(state.board, covid.of(game).tokens);
  if (infected.size === 0) return [];
  const seats = seatsFromActive(state);
  return figuresWhere(state, ({ id }) => infected.has(featureOf(state.board, id).id))
    .filter((figure) => hasTrait(game, figure, 'living'))
    .sort((a, b) => seats.indexOf(a.owner) - seats.indexOf(b.owner));
}

/** There is no immunity: a figure whose feature is cured will be tested afresh. */
export function forgetCured(play: Play): void {
  const exposed = exposedFigures(play).map(({ id }) => id);
  covid.update(play, { tested: covid.of(play).tested.filter((id) => exposed.includes(id)) });
}

export function testNewcomers(play: Play, cause: 'joined' | 'token'): void {
  const { tested } = covid.of(play);
  const exposed = exposedFigures(play);
  const newcomers = exposed.filter(({ id }) => !tested.includes(id));
  const featureUnder = ({ place }: Figure): number | undefined =>
    play.state.board.features[place.segment ?? -1]?.id;

  for (const figure of exposed.filter(({ id }) => tested.includes(id)))
    if (newcomers.some((newcomer) => featureUnder(newcomer) === featureUnder(figure))) {
      const about = { ...aboutFigure(play.state, figure), segment: figure.place.segment };
      play.emit({ type: 'test-spared', rule: RULE.testOnce, ...about });
    }
  for (const figure of newcomers) test(play, figure, cause);
}

/** However a figure comes to an infected feature, it is tested; moving within one is no arrival. */
export function testOnArrival(play: Play, { figureId, from, to }: EventOf<'figure-moved'>): void {
  const { board, figures } = play.state;
  if (board.features[from.segment ?? -1]?.id === board.features[to.segment ?? -1]?.id) return;
  covid.update(play, { tested: covid.of(play).tested.filter((id) => id !== figureId) });
  const figure = figures[figureId] as Figure;
  const { segment } = figure.place;
  if (segment !== undefined && isInfected(play, segment) && hasTrait(play, figure, 'living'))
    test(play, figure, 'arrived');
}

function test(play: Play, figure: Figure, cause: keyof typeof RULE_FOR_CAUSE): void {
  const about = { ...aboutFigure(play.state, figure), segment: figure.place.segment };
  play.emit({ type: 'test-due', rule: RULE_FOR_CAUSE[cause], cause, ...about });
  const card = drawCard(play);
  const rule = RULE[card];
  play.emit({ type: 'tested', rule, card, cause: card, ...about });
  if (card === 'negative') covid.update(play, { tested: [...covid.of(play).tested, figure.id] });
  else moveFigure(play, figure, card === 'death' ? BOX : HAND, { cause: card, rule });
}

function drawCard(play: Play): Card {
  if (CARDS.every((card) => covid.of(play).deck[card] === 0)) {
    covid.update(play, { deck: FULL_DECK });
    play.emit({ type: 'cards-reshuffled', rule: RULE.reshuffle });
  }
  const { deck } = covid.of(play);
  const faceDown = CARDS.flatMap((card) => Array<Card>(deck[card]).fill(card));
  const card = drawFrom(play, 'tests', faceDown, RULE.discards) as Card;
  if (faceDown.includes(card)) {
    covid.update(play, { deck: { ...deck, [card]: deck[card] - 1 } });
    return card;
  }
  play.refusal ??= refusal(RULE.discards, 'card-not-in-deck', { card });
  return 'negative';
}
