/** What the board says: what is to be done, what a move caused, and why a try was refused. */
import { refusalLine, say, termLine, type Beat } from '../board/narration.ts';
import { pieceHref } from '../board/scene/places.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { Kit, RuleLink } from './game-assets.ts';
import type { Hand } from './move-input.svelte.ts';
import { needsSource } from './targets.ts';

export interface Sentence {
  readonly text: string;
  /** How a score adds up. */
  readonly detail?: string;
  readonly rule?: RuleLink;
  /** The art of the card that was drawn. */
  readonly card?: string;
}

export function tellBeats({ t, links, atlas }: Kit, beats: readonly Beat[]): Sentence[] {
  return beats.map(({ event, line }) => ({
    text: say(t, line),
    detail:
      'terms' in event ? event.terms.map((term) => say(t, termLine(term))).join(' ') : undefined,
    rule: links[event.rule],
    card: 'card' in event ? pieceHref(atlas, `card-${event.card}`) : undefined,
  }));
}

export function tellRefusal({ t, links }: Kit, refusal: Refusal): Sentence {
  const side = refusal.blame?.edge?.side;
  return {
    text: say(t, refusalLine(refusal)),
    detail: side && t('play.edge', { side }),
    rule: links[refusal.rule],
  };
}

export function promptOf({ t }: Kit, { game, choices, tool, from, draw, preview }: Hand): string {
  if (game.state.over) return t('refusal.game-over');
  if (draw) return t('play.card');
  if (preview) return t('play.preview');
  if (tool?.moves.length === 0) return t(tool.figure ? 'play.nowhere' : 'play.no-fit');
  if (tool) return t(`move.${tool.sample.do}.${needsSource(tool, from) ? 'source' : 'prompt'}`);
  if (choices.draws) return t('play.pile.prompt');
  return t(choices.duty ? 'play.choose' : 'move.end.prompt');
}
