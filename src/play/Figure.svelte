<script lang="ts">
  import type { Piece } from '../board/view/scene.ts';

  const { piece }: { piece: Pick<Piece, 'href' | 'colour' | 'symbol'> } = $props();
</script>

<svg class="play-piece" viewBox="-23 -24 46 46" color={piece.colour} aria-hidden="true">
  <use href={piece.href} />
  {#if piece.symbol}<use href={piece.symbol} />{/if}
</svg>
