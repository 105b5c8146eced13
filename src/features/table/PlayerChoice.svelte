<script lang="ts">
  import { capitalise } from '../../common/messages/translator.ts';
  import type { Colour } from '../../engine/state.ts';
  import { getPage } from './context.ts';
  import Meeple from './Meeple.svelte';
  import type { PositionEditor } from './position-editor.svelte.ts';

  const { editor, players }: { editor: PositionEditor; players: readonly Colour[] } = $props();
  const { t } = getPage();
</script>

<div class="table-players" role="group" aria-label={t('table.editor.player')}>
  {#each players as player (player)}
    {const name = $derived(capitalise(t(`colour.${player}.name`)))}
    <button
      type="button"
      class="button"
      aria-label={name}
      title={name}
      aria-pressed={player === editor.player}
      onclick={() => (editor.player = player)}
    >
      <Meeple {player} />
    </button>
  {/each}
</div>
