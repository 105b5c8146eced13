<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import type { Emphasis } from '../../board/scene/emphasis.ts';
  import { ICONS } from '../../common/icons.ts';
  import { makeTranslator, type Messages } from '../../common/messages/translator.ts';
  import { findSegment } from '../../engine/spots.ts';
  import { loadGameAssets, type GameAssets } from '../../play/game-assets.ts';
  import type { LessonRecord } from '../../play/lesson/lesson.ts';
  import PlayBoard from '../../play/PlayBoard.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import type { NextLink } from './progress.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    id: string;
    language: string;
    record: LessonRecord<string>;
    messages: Messages;
    next: NextLink;
    /** The position as a still, until the board has loaded. */
    children?: Snippet;
  }

  /** Milliseconds to wait before a move that is not the reader's, and more for each sentence shown. */
  const PAUSE = { least: 500, sentence: 800 };

  const { id, language, record, messages, next, children }: Props = $props();
  const t = $derived(makeTranslator(language, messages));
  const { lesson } = $derived(record);

  let assets: GameAssets | undefined = $state.raw();
  let attempt: Attempt | undefined = $state.raw();
  let hasFailed = $state(false);
  let board: PlayBoard | undefined = $state();
  /** Which hint is given, and after how many moves it was asked for. */
  let hint: { index: number; moves: number } | undefined = $state.raw();

  const emphasis: Emphasis | undefined = $derived.by(() => {
    if (!attempt || hint?.moves !== attempt.session.cursor) return undefined;
    const { squares, features = [] } = lesson.hints[hint.index] ?? {};
    const { state } = attempt.session.game;
    return {
      squares,
      features: features.flatMap((spot) => findSegment(state.board, spot)?.id ?? []),
    };
  });

  onMount(async () => {
    try {
      assets = await loadGameAssets(language, record.expansions);
      attempt = new Attempt(assets, record);
    } catch {
      hasFailed = true;
    }
  });

  $effect(() => {
    const current = attempt;
    if (!current || current.isReadersMove || current.verdict) return undefined;
    const pause = PAUSE.least + PAUSE.sentence * current.session.narration.length;
    // Read so that each move starts a new timer, even if nothing else here has changed.
    void current.session.cursor;
    const timer = setTimeout(() => current.step(), pause);
    return () => clearTimeout(timer);
  });

  async function begin(isShowing: boolean): Promise<void> {
    if (assets) attempt = new Attempt(assets, record, isShowing);
    hint = undefined;
    await tick();
    board?.focus();
  }

  /** After the last hint comes the lesson's own text again. */
  function giveHint(): void {
    const index = (hint?.index ?? -1) + 1;
    hint = index < lesson.hints.length ? { index, moves: attempt?.session.cursor ?? 0 } : undefined;
  }
</script>

<!-- The texts lie on top of each other, so that a hint never moves the board. -->
<div class="lesson-texts">
  <p class={{ unseen: hint }}>{lesson.text}</p>
  {#each lesson.hints as { say }, index (index)}
    <p class={['lesson-hint', { unseen: hint?.index !== index }]}>
      <b>{t('lesson.hintNumber', { number: index + 1, count: lesson.hints.length })}</b>
      {say}
    </p>
  {/each}
</div>
<p class="visually-hidden" aria-live="polite">{hint && lesson.hints[hint.index]?.say}</p>

<div class={['lesson-frame', { pointing: emphasis?.squares && !attempt?.session.refused }]}>
  <div class="lesson-task">
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS.flag} /></svg>
    <p><span class="visually-hidden">{t('lesson.goal')}</span> {lesson.task}</p>
    <button type="button" class="button js-only no-print" data-do="hint" onclick={giveHint}>
      {t('lesson.board.hint')}
    </button>
  </div>

  {#if assets && attempt}
    {const { session, tile, verdict, isShowing, isReadersMove } = $derived(attempt)}
    {#key attempt}
      <PlayBoard bind:this={board} {assets} {session} {tile} {emphasis} readonly={!isReadersMove}>
        {#if verdict}
          <Verdict
            {id}
            {lesson}
            {verdict}
            {t}
            {next}
            isShown={isShowing}
            onretry={() => begin(false)}
            onshow={() => begin(true)}
          />
        {:else}
          {#if !isReadersMove}
            <p class="lesson-status">
              {isShowing ? t('lesson.board.showing') : t('lesson.board.waiting')}
            </p>
          {/if}
          <div class="lesson-buttons lesson-help">
            {#if !isShowing}
              <button type="button" class="button" data-do="show" onclick={() => begin(true)}>
                {t('lesson.board.show')}
              </button>
            {/if}
            {#if isShowing || session.cursor > 0}
              <button type="button" class="button" data-do="retry" onclick={() => begin(false)}>
                {isShowing ? t('lesson.board.yourself') : t('lesson.board.restart')}
              </button>
            {/if}
          </div>
        {/if}
      </PlayBoard>
    {/key}
  {:else}
    <div class="lesson-still">
      {@render children?.()}
      <p class="lesson-loading js-only" role="status">
        {hasFailed ? t('lesson.board.failed') : t('lesson.board.loading')}
        {#if hasFailed}
          <button type="button" class="button" onclick={() => location.reload()}>
            {t('lesson.board.retry')}
          </button>
        {/if}
      </p>
    </div>
  {/if}
</div>
