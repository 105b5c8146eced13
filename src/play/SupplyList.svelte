<script lang="ts">
  import type { Slot } from '../board/view/scene.ts';
  import { capitalise } from '../common/messages/translator.ts';
  import Figure from './Figure.svelte';

  const { slots }: { slots: readonly Slot[] } = $props();
</script>

<ul class="play-supply-list">
  {#each slots as slot (slot.key)}
    <li>
      <p><Figure piece={slot} />{capitalise(slot.label)}</p>
      {#each slot.holdings ?? [] as holding (holding.key)}
        <small><Figure piece={holding} />{capitalise(holding.label)}</small>
      {/each}
    </li>
  {/each}
</ul>
