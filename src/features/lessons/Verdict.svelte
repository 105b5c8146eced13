<script lang="ts">
  import { onMount } from 'svelte';
  import type { Translate } from '../../common/messages/translator.ts';
  import type { Verdict } from '../../play/lesson/judge.ts';
  import type { LessonFields } from '../../play/lesson/lesson.ts';
  import { selection } from '../selection/store.ts';
  import { linkForSelection, type NextLink } from './next-link.ts';
  import { markSolved } from './progress.ts';

  interface Props {
    id: string;
    lesson: LessonFields<string>;
    verdict: Verdict;
    /** It was the solution that was played, and not the reader. */
    isShown: boolean;
    t: Translate;
    next: NextLink;
    onretry: () => void;
    onshow: () => void;
  }

  const { id, lesson, verdict, isShown, t, next: links, onretry, onshow }: Props = $props();
  const next = $derived(linkForSelection(links, $selection.owned));
  const outcome = $derived(isShown ? 'shown' : verdict.is);
  const sentence = $derived.by(() => {
    if (isShown) return t('lesson.board.yourTurn');
    if (verdict.is === 'solved') return lesson.success;
    return lesson.misses?.[verdict.miss]?.say ?? t('lesson.board.other');
  });
  let isUnsaved = $state(false);
  let root: HTMLElement;

  onMount(() => {
    if (outcome === 'solved') isUnsaved = !markSolved([id]);
    // The board takes the focus back as its controls go, so this has to come after it.
    const frame = requestAnimationFrame(() => root.focus({ preventScroll: true }));
    return () => cancelAnimationFrame(frame);
  });
</script>

<div
  class="verdict {outcome}"
  role="group"
  tabindex="-1"
  aria-labelledby="verdict-text"
  bind:this={root}
>
  <p id="verdict-text"><b>{t(`lesson.board.${outcome}`)}</b> {sentence}</p>
  {#if isUnsaved}<p class="unsaved" role="alert">{t('lesson.board.unsaved')}</p>{/if}
  <div class="lesson-buttons">
    {#if outcome === 'solved'}
      <a class="button primary" href={next.href} rel="next">{next.label}</a>
      <button type="button" class="button" data-do="retry" onclick={onretry}>
        {t('lesson.board.restart')}
      </button>
    {:else}
      <button type="button" class="button primary" data-do="retry" onclick={onretry}>
        {isShown ? t('lesson.board.yourself') : t('lesson.board.retry')}
      </button>
      {#if isShown}
        <a class="button" href={next.href} rel="next">{next.label}</a>
      {:else}
        <button type="button" class="button" data-do="show" onclick={onshow}>
          {t('lesson.board.show')}
        </button>
      {/if}
    {/if}
  </div>
</div>
