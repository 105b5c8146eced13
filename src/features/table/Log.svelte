<script lang="ts">
  import IconButton from '../../common/IconButton.svelte';
  import { getPage } from './context.ts';
  import { logLine, partTitle } from './log-lines.ts';
  import LogEntry from './LogEntry.svelte';
  import type { OpenGame } from './open-game.svelte.ts';
  import Panel from './Panel.svelte';
  import { partsOf } from './turn-parts.ts';

  interface Props {
    open: OpenGame;
    /** Asks for the board after so many moves. */
    onlook: (moves: number) => void;
    onclose: () => void;
  }

  const { open, onlook, onclose }: Props = $props();
  const { t } = getPage();
  const { session, assets } = $derived(open);
  const { stages } = $derived(session);
  const { cursor } = $derived(open.shown);
  /** By the number of the part's first move. */
  const titles = $derived(
    new Map(partsOf(stages).map((part) => [part.start + 1, partTitle(t, part)])),
  );
  const steps = $derived([
    { icon: 'first', to: 0, disabled: cursor === 0 },
    { icon: 'back', to: cursor - 1, disabled: cursor === 0 },
    { icon: 'next', to: cursor + 1, disabled: cursor === stages.length - 1 },
    { icon: 'last', to: session.cursor, disabled: cursor === session.cursor },
  ] as const);
  let tabStop = $derived(cursor);

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll<HTMLElement>('.table-line')[tabStop + step]?.focus();
  }

  /** Scrolls the log alone: `scrollIntoView` would move the page too. */
  function reveal(item: HTMLElement): () => void {
    const log = item.closest('.table-scroll') as HTMLElement;
    // The log gives way to the controls below it, and so changes size from move to move.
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
    {#each steps as { icon, to, disabled } (icon)}
      <IconButton {icon} label={t(`table.log.${icon}`)} {disabled} onclick={() => onlook(to)} />
    {/each}
  {/snippet}
  <p class="table-hint">{t('table.log.counting')}</p>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <ol class="table-log" {onkeydown}>
    {#each stages as stage, index (stage)}
      {const isShown = $derived(index === cursor)}
      {const isUndone = $derived(index > session.cursor)}
      {const before = $derived(stages[index - 1])}
      {const line = $derived(logLine(assets, t, stage, before))}
      <li
        class={{ undone: isUndone }}
        onfocusin={() => (tabStop = index)}
        {@attach isShown && reveal}
      >
        {#if titles.has(index)}<h3 class="label">{titles.get(index)}</h3>{/if}
        <LogEntry
          {line}
          {isShown}
          {isUndone}
          isTabStop={index === tabStop}
          onlook={() => onlook(index)}
        />
      </li>
    {/each}
  </ol>
</Panel>
