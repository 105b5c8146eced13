import type { DrawnTile } from '../../engine/moves.ts';
import type { Kit } from '../../play/game-assets.ts';
import { Judge, type Call, type Verdict } from '../../play/lesson/judge.ts';
import type { LessonRecord } from '../../play/lesson/lesson.ts';
import { Session } from '../../play/session.svelte.ts';

/** One go at a lesson, or one showing of its solution. */
export class Attempt {
  readonly session: Session;
  readonly isShowing: boolean;
  readonly #judge: Judge;

  /** Moves that are not the reader's wait in the session as if undone, and are redone in turn. */
  readonly #call: Call | undefined = $derived.by(() =>
    this.session.canRedo ? undefined : this.#judge.call(this.session.stages),
  );
  readonly isReadersMove: boolean = $derived(this.#call?.is === 'playing');
  readonly verdict: Verdict | undefined = $derived(
    this.#call?.is === 'solved' || this.#call?.is === 'missed' ? this.#call : undefined,
  );
  readonly tile: DrawnTile | undefined = $derived(
    this.#call?.is === 'playing' && this.#call.tile ? { tile: this.#call.tile } : undefined,
  );

  constructor(kit: Kit, record: LessonRecord<string>, isShowing = false) {
    const solution = new Session(kit, record);
    this.#judge = new Judge(record.lesson, solution.stages);
    this.isShowing = isShowing;
    this.session = isShowing ? solution : new Session(kit, { ...record, moves: [] });
    this.session.goTo(0);
  }

  /** Makes the next move of a reply or of the solution. */
  step(): void {
    const { session } = this;
    if (this.#call?.is === 'reply') session.stages = [...session.stages, ...this.#call.stages];
    session.redo();
  }
}
