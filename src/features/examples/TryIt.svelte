<script lang="ts" module>
  import { fetchJson, siteAddress } from '../../common/fetch.ts';
  import { TABLE_PATH } from '../../common/paths.ts';
  import type { DrawnTile } from '../../engine/moves.ts';
  import { loadGameAssets, type GameAssets } from '../../play/game-assets.ts';
  import { Session } from '../../play/session.svelte.ts';
  import type { TryItData } from './try-it-data.server.ts';

  export interface TryItState {
    readonly assets: GameAssets;
    readonly session: Session;
    readonly tiles: readonly DrawnTile[];
  }

  export async function prepare(source: string, step: number): Promise<TryItState> {
    const { record, minCursor, steps } = await fetchJson<TryItData>(source);
    const assets = await loadGameAssets(document.documentElement.lang, record.expansions);
    const { moves = 0, tiles = [] } = steps[step] ?? {};
    const soFar = { ...record, moves: record.moves.slice(0, moves) };
    return { assets, tiles, session: new Session(assets, soFar, { minCursor, byChance: true }) };
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { findInPile, mayDraw } from '../../engine/pile.ts';
  import { isRefusal } from '../../engine/refusal.ts';
  import ActionButton from '../../play/ActionButton.svelte';
  import PlayBoard from '../../play/PlayBoard.svelte';

  const { tryItState, onback }: { tryItState: TryItState; onback: () => void } = $props();
  const { assets, session, tiles } = $derived(tryItState);

  let root: HTMLElement;
  let board: PlayBoard;
  let linkFailed = $state(false);

  /** The example's own tile for this turn, as long as it can still be drawn. */
  const tile = $derived.by(() => {
    const next = tiles[session.record.moves.filter((move) => 'tile' in move).length];
    const layout = next && findInPile(session.game, next);
    return layout && !isRefusal(layout) && !mayDraw(session.game, layout) ? next : undefined;
  });

  onMount(() => {
    board.focus();
    root.scrollIntoView({ block: 'nearest' });
  });

  async function openOnTable(): Promise<void> {
    try {
      const { makeFragment } = await import('../../records/share-link.ts');
      const fragment = await makeFragment(session.record);
      location.assign(siteAddress(assets.language, TABLE_PATH + fragment));
    } catch {
      linkFailed = true;
    }
  }
</script>

<div class="trying no-print" bind:this={root}>
  <!-- Above the board, where nothing moves it between two presses of undo. -->
  <div class="play-row play-bar">
    <ActionButton
      action="undo"
      label={assets.t('trying.undo')}
      disabled={!session.canUndo}
      onclick={() => session.undo()}
    />
    <button type="button" class="button" data-action="leave" onclick={onback}>
      {assets.t('trying.back')}
    </button>
    <button type="button" class="play-link" data-action="table" onclick={openOnTable}>
      {assets.t('trying.table')}
    </button>
  </div>
  {#if linkFailed}<p role="alert">{assets.t('trying.table-failed')}</p>{/if}
  <PlayBoard bind:this={board} {assets} {session} {tile} pick cards="choose" />
</div>
