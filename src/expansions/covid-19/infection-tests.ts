import {
  aboutFigure,
  BOX,
  drawFrom,
  featureOf,
  figuresWhere,
  hasTrait,
  moveFigure,
  refusal,
  seatsFromActive,
  SUPPLY,
  type EventOf,
  type Figure,
  type Game,
  type Transaction,
} from '../../engine/index.ts';
import { RULE } from './names.ts';
import {
  CARDS,
  cardsInPile,
  covidState,
  FULL_DECK,
  infectedBy,
  isInfected,
  type Card,
} from './state.ts';

const RULE_FOR_CAUSE = {
  joined: RULE.testEntering,
  token: RULE.testToken,
  arrived: RULE.testWhen,
} as const;

/** The living figures on infected features, in the order in which they would draw. */
export function exposedFigures(game: Game): Figure[] {
  const { state } = game;
  const infected = infectedBy(state.board, covidState.of(game).tokens);
  if (infected.size === 0) return [];
  const seats = seatsFromActive(state);
  return figuresWhere(state, ({ id }) => infected.has(featureOf(state.board, id).id))
    .filter((figure) => hasTrait(game, figure, 'living'))
    .sort((a, b) => seats.indexOf(a.owner) - seats.indexOf(b.owner));
}

/** There is no immunity: a figure whose feature is cured will be tested afresh. */
export function forgetCured(transaction: Transaction): void {
  const exposed = exposedFigures(transaction).map(({ id }) => id);
  covidState.update(transaction, {
    tested: covidState.of(transaction).tested.filter((id) => exposed.includes(id)),
  });
}

export function testNewcomers(transaction: Transaction, cause: 'joined' | 'token'): void {
  const { tested } = covidState.of(transaction);
  const exposed = exposedFigures(transaction);
  const newcomers = exposed.filter(({ id }) => !tested.includes(id));
  const featureUnder = ({ place }: Figure): number | undefined =>
    transaction.state.board.features[place.segment ?? -1]?.id;

  for (const figure of exposed.filter(({ id }) => tested.includes(id)))
    if (newcomers.some((newcomer) => featureUnder(newcomer) === featureUnder(figure))) {
      const about = { ...aboutFigure(transaction.state, figure), segment: figure.place.segment };
      transaction.emit({ type: 'test-spared', rule: RULE.testOnce, ...about });
    }
  for (const figure of newcomers) test(transaction, figure, cause);
}

/** However a figure comes to an infected feature, it is tested; moving within one is no arrival. */
export function testOnArrival(
  transaction: Transaction,
  { figureId, from, to }: EventOf<'figure-moved'>,
): void {
  const { board, figures } = transaction.state;
  if (board.features[from.segment ?? -1]?.id === board.features[to.segment ?? -1]?.id) return;
  covidState.update(transaction, {
    tested: covidState.of(transaction).tested.filter((id) => id !== figureId),
  });
  const figure = figures[figureId] as Figure;
  const { segment } = figure.place;
  if (
    segment !== undefined &&
    isInfected(transaction, segment) &&
    hasTrait(transaction, figure, 'living')
  )
    test(transaction, figure, 'arrived');
}

function test(transaction: Transaction, figure: Figure, cause: keyof typeof RULE_FOR_CAUSE): void {
  const about = { ...aboutFigure(transaction.state, figure), segment: figure.place.segment };
  transaction.emit({ type: 'test-due', rule: RULE_FOR_CAUSE[cause], cause, ...about });
  const card = drawCard(transaction);
  const rule = RULE[card];
  transaction.emit({ type: 'tested', rule, card, cause: card, ...about });
  if (card === 'negative')
    covidState.update(transaction, { tested: [...covidState.of(transaction).tested, figure.id] });
  else moveFigure(transaction, figure, card === 'death' ? BOX : SUPPLY, { cause: card, rule });
}

function drawCard(transaction: Transaction): Card {
  if (cardsInPile(transaction) === 0) {
    covidState.update(transaction, { deck: FULL_DECK });
    transaction.emit({ type: 'cards-reshuffled', rule: RULE.reshuffle });
  }
  const { deck } = covidState.of(transaction);
  const faceDown = CARDS.flatMap((card) => Array<Card>(deck[card]).fill(card));
  const card = drawFrom(transaction, 'tests', faceDown, RULE.discards) as Card;
  if (faceDown.includes(card)) {
    covidState.update(transaction, { deck: { ...deck, [card]: deck[card] - 1 } });
    return card;
  }
  transaction.refusal ??= refusal(RULE.discards, 'card-not-in-deck', { card });
  return 'negative';
}
