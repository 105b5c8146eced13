<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { NarratedEvent } from '../../board/narration.ts';
  import { emphasiseEvent } from '../../board/scene/emphasis.ts';
  import { capitalise } from '../../common/messages/translator.ts';
  import { featureOf } from '../../engine/board.ts';
  import { oneSegmentPerTile } from '../../engine/features.ts';
  import { copiesLeft, tilesLeft } from '../../engine/pile.ts';
  import PlayBoard from '../../play/PlayBoard.svelte';
  import { nameOf, targetMarkers } from '../../play/target-markers.ts';
  import { segmentOf, type Target } from '../../play/targets.ts';
  import Bar, { type BarButton } from './Bar.svelte';
  import { breakDown } from './breakdown.ts';
  import { getPage } from './context.ts';
  import { emphasiseEditing, emphasiseReport, frameEmphasis, frameSquares } from './emphasis.ts';
  import { reportOnFeature } from './feature-report.ts';
  import FeatureAnswer from './FeatureAnswer.svelte';
  import IconButton from './IconButton.svelte';
  import { stepTowards } from './keyboard-targets.ts';
  import Log from './Log.svelte';
  import NoticeBar from './NoticeBar.svelte';
  import type { OpenGame } from './open-game.svelte.ts';
  import Panel from './Panel.svelte';
  import { PositionEditor } from './position-editor.svelte.ts';
  import PositionTools from './PositionTools.svelte';
  import Result from './Result.svelte';
  import Share from './Share.svelte';
  import Sheet from './Sheet.svelte';
  import type { Table } from './table.svelte.ts';
  import TileGrid from './TileGrid.svelte';

  type PanelName = 'ask' | 'log' | 'tiles' | 'result';

  const { table, open }: { table: Table; open: OpenGame } = $props();
  const { t } = getPage();
  /** The board's own threshold for a side panel. */
  const wide = new MediaQuery('min-width: 50rem');

  const { assets, session, editing } = $derived(open);
  const { game } = $derived(session);
  const isEmpty = $derived(game.state.board.tiles.length === 0);
  // One for each game: the tool in hand outlasts the sessions that its edits replace.
  const editor = $derived(open && untrack(() => new PositionEditor(open)));
  const breakdown = $derived(editing ? undefined : breakDown(session.stage.moments));
  const left = $derived(tilesLeft(game).reduce((sum, layout) => sum + copiesLeft(game, layout), 0));

  let root: HTMLElement;
  let sharing = $state(false);
  let chosen: PanelName | 'none' | undefined = $state();
  const panel = $derived.by(() => {
    const fits = editing ? chosen === 'ask' : chosen !== (breakdown ? 'tiles' : 'result');
    if (chosen && fits) return chosen === 'none' ? undefined : chosen;
    return breakdown ? 'result' : wide.current && !editing ? 'log' : undefined;
  });
  const asking = $derived(panel === 'ask');
  const laying = $derived(editing && !asking);

  /** What is asked about, or where the keyboard is in a corner. */
  let pointed: Target | undefined = $state.raw();
  let shownScore: NarratedEvent | undefined = $derived(void [breakdown, panel]);
  const segment = $derived(asking && pointed ? segmentOf(game, pointed) : undefined);
  const report = $derived(segment && reportOnFeature(game, segment.id));
  const emphasis = $derived.by(() => {
    if (laying) return emphasiseEditing(game, pointed);
    return report ? emphasiseReport(report) : shownScore && emphasiseEvent(shownScore.event);
  });
  const view = $derived.by(() => {
    const squares = game.state.board.tiles.map(({ at }) => at);
    if (editing) return frameSquares(squares, asking && !wide.current ? 0 : undefined);
    return shownScore && emphasis && frameEmphasis(game, emphasis);
  });
  const askTitle = $derived.by(() => {
    if (!segment) return t('table.bar.ask');
    const count = oneSegmentPerTile(featureOf(game.state.board, segment.id)).length;
    return capitalise(assets.t('board.feature', { kind: segment.kind, count }));
  });
  const pointedName = $derived.by(() => {
    const [marker] =
      pointed && !isEmpty && (segment || laying) ? targetMarkers(game, assets, [pointed]) : [];
    return marker && nameOf(game, assets, marker);
  });

  function show(name: PanelName | 'none' | undefined): void {
    [chosen, pointed, session.refused] = [name, undefined, undefined];
  }

  async function focusBoard(): Promise<void> {
    await tick();
    root?.querySelector<HTMLElement>('.play-stage')?.focus({ preventScroll: true });
  }

  function onclose(): void {
    show(asking ? undefined : 'none');
    void focusBoard();
  }

  function setEditing(on: boolean): void {
    if (isEmpty) return;
    open.setEditing(on);
    show(undefined);
    void focusBoard();
  }

  function touch(target: Target): void {
    pointed = asking ? target : undefined;
    if (laying) editor.touch(target);
  }

  function step(arrow: string): void {
    pointed = stepTowards(game, assets, asking ? 'features' : editor.range, pointed, arrow);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (altKey || (target as Element).closest('dialog')) return;
    if ((ctrlKey || metaKey) && key.toLowerCase() === 'z') open[shiftKey ? 'redo' : 'undo']();
    else if (!(asking || laying) || !(target as Element).matches('.play-stage')) return;
    else if (key.startsWith('Arrow')) step(key);
    else if (key === 'Escape') onclose();
    else if (key !== 'Enter' && key !== ' ') return;
    else if (laying && pointed) editor.touch(pointed);
    else step('ArrowRight');
    event.preventDefault();
  }

  const opener = (name: PanelName): BarButton => ({
    name,
    pressed: panel === name,
    onclick(): void {
      if (panel === name) return onclose();
      show(name);
      if (name === 'ask') void focusBoard();
    },
  });
  const buttons: BarButton[] = $derived([
    { name: 'tables', onclick: () => void table.go(() => table.leave()) },
    { name: 'undo', disabled: !open.canUndo, onclick: () => open.undo() },
    { name: 'redo', disabled: !open.canRedo, onclick: () => open.redo() },
    ...(editing
      ? ([
          { name: 'edit', pressed: laying, onclick: () => show(undefined) },
          opener('ask'),
          { name: 'try', disabled: isEmpty, onclick: () => setEditing(false) },
        ] as const)
      : [
          opener('ask'),
          opener('log'),
          breakdown ? opener('result') : { ...opener('tiles'), count: left },
        ]),
    { name: 'more', onclick: () => (sharing = true) },
  ]);

  // The end of the game brings up its result, unless the log is being stepped through.
  $effect(() => {
    if (breakdown) chosen = untrack(() => chosen) === 'log' ? 'log' : undefined;
  });

  onMount(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body && navigator.userActivation?.isActive)
      void focusBoard();
  });

  $effect(() => {
    document.body.classList.add('in-game');
    return () => document.body.classList.remove('in-game');
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class={['table-game', { editing }]} data-panel={panel} bind:this={root} {onkeydown}>
  <Bar {buttons} />
  <NoticeBar {table} />
  {#key open}
    <PlayBoard
      {assets}
      {session}
      {emphasis}
      {view}
      tile={open.tile}
      pick={open.picks.tiles}
      onpick={(tile) => open.pick(tile)}
      cards={open.picks.cards ? 'choose' : 'draw'}
      readonly={editing || asking || Boolean(panel && (!wide.current || breakdown))}
      ontouch={asking || editing ? touch : undefined}
      zoomable
    >
      {#if laying}
        <PositionTools {open} {editor} isWide={wide.current} />
      {:else if asking}
        <Panel title={askTitle} {onclose}>
          {#snippet controls()}
            <IconButton
              icon="back"
              label={t('table.ask.previous')}
              onclick={() => step('ArrowLeft')}
            />
            <IconButton
              icon="next"
              label={t('table.ask.next')}
              onclick={() => step('ArrowRight')}
            />
          {/snippet}
          <div aria-live="polite">
            {#if report}<FeatureAnswer {assets} {report} />{:else}<p>
                {t('table.ask.prompt')}
              </p>{/if}
          </div>
        </Panel>
      {:else}
        {#if open.position && (wide.current || !panel)}
          <p class="table-row">
            <button type="button" class="button" onclick={() => setEditing(true)}>
              {t('table.editor.edit')}
            </button>
          </p>
        {/if}
        {#if panel === 'log'}
          <Log {open} {onclose} />
        {:else if panel === 'tiles'}
          <Panel title={t('table.tiles.title', { count: left })} {onclose}>
            <TileGrid {assets} {game} />
            <p class="table-hint">{t('table.tiles.in-hand')}</p>
          </Panel>
        {:else if panel === 'result' && breakdown}
          <Panel title={t('table.result.title')} {onclose}>
            <Result
              {assets}
              {breakdown}
              players={game.state.players}
              shown={shownScore}
              onshow={(narrated) => (shownScore = narrated)}
            />
          </Panel>
        {/if}
      {/if}
    </PlayBoard>
  {/key}
  <p class="visually-hidden" aria-live="polite">{pointedName}</p>
  {#if sharing}
    <Sheet title={t('table.more.title')} onclose={() => (sharing = false)}>
      <Share {open} onclose={() => (sharing = false)} />
    </Sheet>
  {/if}
</div>
