<script lang="ts">
  import { pieceHref } from '../board/scene/places.ts';
  import Figure from './Figure.svelte';
  import type { Kit } from './game-assets.ts';
  import IconButton from './IconButton.svelte';
  import type { Draw, Hand } from './move-input.svelte.ts';
  import { cardsDrawn } from './session.svelte.ts';

  const { kit, hand, draw }: { kit: Kit; hand: Hand; draw: Draw } = $props();
  const drawn = $derived(cardsDrawn(draw.moments).at(-1));
</script>

<div class="play-row play-cards" role="group" aria-label={kit.t('play.card')}>
  <button type="button" class="button primary" data-card="" onclick={() => hand.chooseCard()}>
    {kit.t('play.random')}
  </button>
  <span class="play-gap"></span>
  <IconButton icon="cancel" label={kit.t('play.cancel')} onclick={() => hand.cancel()} />
</div>
<div class="play-deck">
  {#each drawn?.choices ?? [] as card (card)}
    <button
      type="button"
      class="button play-tool"
      data-card={card}
      onclick={() => hand.chooseCard(card)}
    >
      <Figure piece={{ href: pieceHref(kit.atlas, `card-${card}`) }} />
      {kit.t(`card.${card}`)}
    </button>
  {/each}
</div>
