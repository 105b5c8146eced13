import { emphasiseTerms, type Emphasis } from '../../board/scene/emphasis.ts';
import { segmentOf, type Target } from '../../play/targets.ts';
import type { BoardMode } from './board-mode.ts';
import { reportOnFeature, type FeatureReport } from './feature-report.ts';
import { stepTowards } from './keyboard-targets.ts';
import type { OpenGame } from './open-game.svelte.ts';

/** The feature that the reader asks about, and the engine's report on it. */
export class Referee implements BoardMode {
  cursor: Target | undefined = $state.raw();
  readonly #open: OpenGame;

  readonly report: FeatureReport | undefined = $derived.by(() => {
    const { game } = this.#open.shown;
    const segment = this.cursor && segmentOf(game, this.cursor);
    return segment && reportOnFeature(game, segment.id, this.#open.assets);
  });

  readonly emphasis: Emphasis | undefined = $derived.by(() => {
    if (!this.report) return undefined;
    const { segment, now, thisTurn, atEnd, ruling } = this.report;
    if (ruling) return { features: [segment], squares: ruling.squares };
    const first = now ?? thisTurn ?? atEnd;
    const terms = first?.prices[0]?.terms ?? first?.besides[0]?.event.terms;
    return emphasiseTerms(segment, terms ?? []);
  });

  constructor(open: OpenGame) {
    this.#open = open;
  }

  touch(target: Target): void {
    this.cursor = segmentOf(this.#open.shown.game, target) && target;
  }

  step(arrow: string): void {
    const { shown, assets } = this.#open;
    this.cursor = stepTowards(shown.game, assets, 'features', this.cursor, arrow);
  }

  confirm(): void {
    this.step('ArrowRight');
  }
}
