<script lang="ts">
  import { paint } from '../../board/scene/pieces.ts';
  import { DEFAULT_FIGURE } from '../../engine/placing.ts';
  import type { Colour } from '../../engine/state.ts';
  import Figure from '../../play/Figure.svelte';
  import { getPage } from './context.ts';

  const { player }: { player: Colour } = $props();
  const { atlas } = getPage();
</script>

<Figure piece={paint(atlas, DEFAULT_FIGURE, player)} />
