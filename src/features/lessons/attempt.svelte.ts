import type { DrawnTile } from '../../engine/moves.ts';
import type { GameAssets } from '../../play/game-assets.ts';
import { Judge, type NextAction, type Verdict } from '../../play/lesson/judge.ts';
import type { LessonRecord } from '../../play/lesson/lesson.ts';
import { resumeSession, type Played } from '../../play/resume.ts';
import { Session } from '../../play/session.svelte.ts';

/** One go at a lesson, or one showing of its solution. */
export class Attempt {
  readonly session: Session;
  readonly isShowing: boolean;
  readonly #judge: Judge;
  /** Moves that are not the reader's are queued in the session as undone ones, for `step` to redo. */
  #isQueued = $state(false);

  /** Whether the game is in the middle of a reply or of the solution. */
  readonly isPlayingOn: boolean = $derived.by(() => this.#isQueued && this.session.canRedo);
  readonly #nextAction: NextAction | undefined = $derived.by(() => {
    const { stages, cursor } = this.session;
    return this.isPlayingOn ? undefined : this.#judge.nextAction(stages.slice(0, cursor + 1));
  });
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

  /** It starts with the solution, or with what the reader had played, or with nothing. */
  constructor(assets: GameAssets, record: LessonRecord<string>, start?: 'solution' | Played) {
    const solution = new Session(assets, record);
    this.#judge = new Judge(record.lesson, solution.stages);
    this.isShowing = this.#isQueued = start === 'solution';
    this.session =
      start === 'solution' ? solution : resumeSession(assets, { ...record, moves: [] }, start);
    if (this.isShowing) this.session.goTo(0);
  }

  get canUndo(): boolean {
    return !this.isShowing && this.session.canUndo;
  }

  get canRedo(): boolean {
    return !this.#isQueued && this.session.canRedo;
  }

  /** Takes back the reader's last move, and whatever the others did after it. */
  undo(): void {
    if (!this.canUndo) return;
    const { session } = this;
    const own = this.#judge.ownMoves(session.stages);
    session.goTo(own.lastIndexOf(true, session.cursor - 1));
    this.#isQueued = false;
  }

  redo(): void {
    if (!this.canRedo) return;
    const { session } = this;
    const next = this.#judge.ownMoves(session.stages).indexOf(true, session.cursor + 1);
    session.goTo(next < 0 ? Infinity : next);
  }

  /** Makes the next move of a reply or of the solution. */
  step(): void {
    const { session } = this;
    if (this.#nextAction?.is === 'reply') {
      session.stages = [...session.stages.slice(0, session.cursor + 1), ...this.#nextAction.stages];
      this.#isQueued = true;
    }
    session.redo();
  }
}
