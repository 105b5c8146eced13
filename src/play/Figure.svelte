<script lang="ts">
  import { PIECE_FRAME, type Piece } from '../board/view/scene.ts';

  const { piece }: { piece: Pick<Piece, 'href'> } = $props();
  const { x, y, width, height } = PIECE_FRAME;
</script>

<svg class="play-piece" viewBox="-23 -24 46 46" aria-hidden="true">
  <image href={piece.href} {x} {y} {width} {height} />
</svg>
