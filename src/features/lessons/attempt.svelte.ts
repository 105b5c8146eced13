import type { DrawnTile } from '../../engine/moves.ts';
import type { GameAssets } from '../../play/game-assets.ts';
import { Judge, type NextAction, type Verdict } from '../../play/lesson/judge.ts';
import type { LessonRecord } from '../../play/lesson/lesson.ts';
import { Session } from '../../play/session.svelte.ts';

/** One go at a lesson, or one showing of its solution. */
export class Attempt {
  readonly session: Session;
  readonly isShowing: boolean;
  readonly #judge: Judge;

  /** Moves that are not the reader's are queued in the session as undone ones, for `step` to redo. */
  readonly #nextAction: NextAction | undefined = $derived.by(() =>
    this.session.canRedo ? undefined : this.#judge.nextAction(this.session.stages),
  );
  readonly isReadersMove: boolean = $derived(this.#nextAction?.is === 'playing');
  readonly verdict: Verdict | undefined = $derived(
    this.#nextAction?.is === 'solved' || this.#nextAction?.is === 'missed'
      ? this.#nextAction
      : undefined,
  );
  readonly tile: DrawnTile | undefined = $derived(
    this.#nextAction?.is === 'playing' && this.#nextAction.tile
      ? { tile: this.#nextAction.tile }
      : undefined,
  );

  constructor(assets: GameAssets, record: LessonRecord<string>, isShowing = false) {
    const solution = new Session(assets, record);
    this.#judge = new Judge(record.lesson, solution.stages);
    this.isShowing = isShowing;
    this.session = isShowing ? solution : new Session(assets, { ...record, moves: [] });
    this.session.goTo(0);
  }

  /** Makes the next move of a reply or of the solution. */
  step(): void {
    const { session } = this;
    if (this.#nextAction?.is === 'reply')
      session.stages = [...session.stages, ...this.#nextAction.stages];
    session.redo();
  }
}
