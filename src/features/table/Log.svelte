<script lang="ts">
  import { narrate } from '../../board/narration.ts';
  import IconButton from '../../common/IconButton.svelte';
  import { narrationSentences, type Sentence } from '../../play/sentences.ts';
  import type { ReplayState } from '../../records/replay.ts';
  import { getPage } from './context.ts';
  import type { OpenGame } from './open-game.svelte.ts';
  import Panel from './Panel.svelte';

  const { open, onclose }: { open: OpenGame; onclose: () => void } = $props();
  const { t } = getPage();
  const { session, assets } = $derived(open);
  const { stages, cursor, canUndo, canRedo } = $derived(session);

  const playerOf = (move: number): string | undefined => stages[move - 1]?.game.state.turn.player;
  /** The numbers of the moves that begin a turn. */
  const openers = $derived(
    [...stages.keys()].filter((move) => move === 1 || stages[move - 1]?.move?.do === 'end'),
  );

  function sentencesOf({ move, moments }: ReplayState, index: number): Sentence[] {
    const told = narrationSentences(assets, narrate(moments));
    const quiet = move ? (move.do === 'end' ? 'end' : 'other') : 'start';
    return told.length > 0
      ? told
      : [{ text: t(`table.log.${quiet}`, { player: playerOf(index) }) }];
  }

  /** Scrolls the log alone: `scrollIntoView` would move the page too. */
  function reveal(item: HTMLElement): () => void {
    const log = item.closest('.table-scroll') as HTMLElement;
    // The log gives way to the controls above it, and so changes size from move to move.
    const observer = new ResizeObserver(() => {
      const lowest = item.offsetTop + item.offsetHeight - log.clientHeight;
      log.scrollTop = Math.min(item.offsetTop, Math.max(log.scrollTop, lowest));
    });
    observer.observe(log);
    return () => observer.disconnect();
  }
</script>

<Panel title={t('table.bar.log')} {onclose}>
  {#snippet controls()}
    <IconButton
      icon="first"
      label={t('table.log.first')}
      disabled={!canUndo}
      onclick={() => session.goTo(0)}
    />
    <IconButton
      icon="back"
      label={t('table.log.back')}
      disabled={!canUndo}
      onclick={() => session.undo()}
    />
    <IconButton
      icon="next"
      label={t('table.log.next')}
      disabled={!canRedo}
      onclick={() => session.redo()}
    />
    <IconButton
      icon="last"
      label={t('table.log.last')}
      disabled={!canRedo}
      onclick={() => session.goTo(Infinity)}
    />
  {/snippet}
  <ol class="table-log">
    {#each stages as stage, index (stage)}
      {const number = $derived(openers.indexOf(index) + 1)}
      {const sentences = $derived(sentencesOf(stage, index))}
      {const isCurrent = $derived(index === cursor)}
      <li class={{ undone: index > cursor }} {@attach isCurrent && reveal}>
        {#if number}<h3 class="label">
            {t('table.log.turn', { number, player: playerOf(index) })}
          </h3>{/if}
        <button
          type="button"
          class="table-line"
          aria-current={isCurrent ? 'step' : undefined}
          tabindex={isCurrent ? 0 : -1}
          onclick={() => session.goTo(index)}
        >
          {#each sentences as { text, detail }, line (line)}
            <span>{text}</span>
            {#if detail}<small>{detail}</small>{/if}
          {/each}
        </button>
        {#if isCurrent}
          {#each new Set(sentences.flatMap(({ rule }) => rule ?? [])) as { href, label } (href)}
            <a class="table-rule" {href}>{label}</a>
          {/each}
        {/if}
      </li>
    {/each}
  </ol>
</Panel>
