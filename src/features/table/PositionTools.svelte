<script lang="ts">
  import { paint } from '../../board/scene/pieces.ts';
  import { pieceHref, tileHref } from '../../board/scene/places.ts';
  import Icon from '../../common/Icon.svelte';
  import { capitalise, keyIn } from '../../common/messages/translator.ts';
  import { quarterTurn } from '../../engine/geometry.ts';
  import type { Colour } from '../../engine/state.ts';
  import Figure from '../../play/Figure.svelte';
  import { getPage } from './context.ts';
  import type { OpenGame } from './open-game.svelte.ts';
  import type { PositionEditor } from './position-editor.svelte.ts';
  import Sheet from './Sheet.svelte';
  import TileGrid from './TileGrid.svelte';

  interface Props {
    open: OpenGame;
    editor: PositionEditor;
    /** There is room to keep the tiles spread out beside the board. */
    isWide: boolean;
  }

  const { open, editor, isWide }: Props = $props();
  const { t } = getPage();
  const { assets } = $derived(open);
  const { game } = $derived(open.session);
  const { players, turn, board } = $derived(game.state);
  const tools = $derived(['tile', 'figure', ...editor.tokens.map(({ piece }) => piece), 'remove']);

  /** A token's messages come with its expansion, and the others with the page. */
  function textOf(tool: string, text: 'name' | 'hint'): string {
    if (tool !== 'tile' && tool !== 'figure' && tool !== 'remove')
      return assets.t(keyIn('tool', tool, text));
    return t(text === 'name' ? `table.editor.name.${tool}` : `table.tool.${tool}`);
  }
</script>

{#snippet piece(figure: string, player: Colour, label: string)}
  <button
    type="button"
    class="button play-icon"
    aria-label={capitalise(label)}
    title={capitalise(label)}
    aria-pressed={figure === editor.figure && player === editor.player}
    onclick={() => ([editor.figure, editor.player] = [figure, player])}
  >
    <Figure piece={paint(assets.atlas, figure, player)} />
  </button>
{/snippet}

<div class="table-tools" role="group" aria-label={t('table.editor.tools')}>
  {#each tools as tool (tool)}
    <button
      type="button"
      class="button"
      aria-pressed={tool === editor.tool}
      onclick={() => (editor.tool = tool)}
    >
      {#if tool === 'tile' || tool === 'remove'}
        <Icon name={tool === 'tile' ? 'tiles' : tool} />
      {:else if tool === 'figure'}
        <Figure piece={paint(assets.atlas, editor.figure, editor.player)} />
      {:else}
        <Figure piece={{ href: pieceHref(assets.atlas, tool, editor.player) }} />
      {/if}
      {textOf(tool, 'name')}
    </button>
  {/each}
</div>

{#if editor.tool === 'tile'}
  <div class="table-row">
    {#if editor.layout}
      <button
        type="button"
        class="play-held"
        aria-label={assets.t('play.rotate')}
        onclick={() => (editor.rotation = quarterTurn(editor.rotation))}
      >
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <image
            href={tileHref(assets.atlas, editor.layout, editor.rotation)}
            width="100"
            height="100"
          />
        </svg>
        <Icon name="rotate" />
      </button>
    {/if}
    <button
      type="button"
      class={['button', { primary: !editor.layout }]}
      onclick={() => editor.askForTile()}
    >
      {t('table.editor.choose-tile')}
    </button>
  </div>
{:else if editor.tool === 'figure' || editor.token?.isOwned}
  <div class="table-row" role="group" aria-label={t('table.editor.player')}>
    {#each players as player (player)}{@render piece(
        editor.figure,
        player,
        t(`colour.${player}.name`),
      )}{/each}
  </div>
  {#if editor.tool === 'figure' && game.rules.figures.size > 1}
    <div class="table-row" role="group" aria-label={t('table.editor.figure')}>
      {#each game.rules.figures.keys() as figure (figure)}{@render piece(
          figure,
          editor.player,
          assets.t(keyIn('figure', figure, 'name')),
        )}{/each}
    </div>
  {/if}
{/if}
<p class="table-hint">
  {board.tiles.length > 0 ? textOf(editor.tool, 'hint') : t('table.editor.empty')}
</p>
<label class="table-row table-turn">
  {t('table.editor.turn')}
  <select
    value={turn.player}
    onchange={({ currentTarget }) => editor.setTurn(currentTarget.value as Colour)}
  >
    {#each players as player (player)}<option value={player}>
        {t(`colour.${player}.name`)}
      </option>{/each}
  </select>
</label>

{#if isWide && editor.tool === 'tile' && !editor.choosing}
  <TileGrid {assets} {game} onpick={(layout) => editor.choose(layout)} />
{/if}

{#if editor.choosing}
  <Sheet title={t('table.editor.choose-tile')} onclose={() => editor.stopChoosing()}>
    <TileGrid {assets} {game} onpick={(layout) => editor.choose(layout)} />
  </Sheet>
{/if}
