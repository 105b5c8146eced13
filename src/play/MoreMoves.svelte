<!-- Every move by name, for one that has no place, or whose place the reader cannot guess. -->
<script lang="ts">
  import type { GameAssets } from './game-assets.ts';
  import { toolLabel } from './labels.ts';
  import type { MoveInput } from './move-input.svelte.ts';
  import MoveButton from './MoveButton.svelte';

  interface Props {
    assets: GameAssets;
    input: MoveInput;
    onpile?: () => void;
    ondone: () => void;
  }

  const { assets, input, onpile, ondone }: Props = $props();
  const { game, choices } = $derived(input);
</script>

<div class="play-more">
  {#each choices.tools as tool (tool.key)}
    <MoveButton
      {assets}
      {input}
      move={tool.sample}
      figure={tool.figure}
      label={toolLabel(assets, game, choices.by, tool)}
      class={{ idle: tool.moves.length === 0 }}
      data-move={undefined}
      data-tool={tool.key}
      aria-pressed={tool === input.taken}
      onclick={() => (input.take(tool === input.taken ? undefined : tool), ondone())}
    />
  {/each}
  {#if onpile}
    <button type="button" class="button" data-action="tiles" onclick={onpile}>
      {assets.t(input.tile ? 'play.pile.other' : 'play.pile.pick')}
    </button>
  {/if}
  {#each [...choices.buttons, ...choices.rare] as move (move)}
    <MoveButton {assets} {input} {move} onclick={() => (input.play(move), ondone())} />
  {/each}
</div>
