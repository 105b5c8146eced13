<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import type { Emphasis } from '../../board/scene/emphasis.ts';
  import { ICONS } from '../../common/icons.ts';
  import { findSegment } from '../../engine/spots.ts';
  import { loadGameAssets, type GameAssets } from '../../play/game-assets.ts';
  import type { LessonRecord } from '../../play/lesson/lesson.ts';
  import PlayBoard from '../../play/PlayBoard.svelte';
  import { Attempt } from './attempt.svelte.ts';
  import Verdict from './Verdict.svelte';
  import type { NextLink, Words } from './words.ts';

  interface Props {
    id: string;
    language: string;
    record: LessonRecord<string>;
    words: Words;
    goalLabel: string;
    hintLabels: readonly string[];
    next: NextLink;
    /** The position as a still, until the board has loaded. */
    children?: Snippet;
  }

  /** Milliseconds for reading a move that the reader did not make: so many, and more a sentence. */
  const PAUSE = { least: 500, sentence: 800 };

  const { id, language, record, words, goalLabel, hintLabels, next, children }: Props = $props();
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
      <b>{hintLabels[index]}</b>
      {say}
    </p>
  {/each}
</div>
<p class="visually-hidden" aria-live="polite">{hint && lesson.hints[hint.index]?.say}</p>

<div class={['lesson-frame', { pointing: emphasis?.squares && !attempt?.session.refused }]}>
  <div class="lesson-task">
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS.flag} /></svg>
    <p><span class="visually-hidden">{goalLabel}</span> {lesson.task}</p>
    <button type="button" class="button js-only no-print" data-do="hint" onclick={giveHint}>
      {words.hint}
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
            {words}
            {next}
            isShown={isShowing}
            onretry={() => begin(false)}
            onshow={() => begin(true)}
          />
        {:else}
          {#if !isReadersMove}
            <p class="lesson-status">{isShowing ? words.showing : words.waiting}</p>
          {/if}
          <div class="lesson-buttons lesson-help">
            {#if !isShowing}
              <button type="button" class="button" data-do="show" onclick={() => begin(true)}>
                {words.show}
              </button>
            {/if}
            {#if isShowing || session.cursor > 0}
              <button type="button" class="button" data-do="retry" onclick={() => begin(false)}>
                {isShowing ? words.yourself : words.restart}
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
        {hasFailed ? words.failed : words.loading}
        {#if hasFailed}
          <button type="button" class="button" onclick={() => location.reload()}>
            {words.retry}
          </button>
        {/if}
      </p>
    </div>
  {/if}
</div>
