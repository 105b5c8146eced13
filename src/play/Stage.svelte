<!-- The board of the play screen: its keys, its camera's subject, and what is said on it. -->
<script lang="ts">
  import { describePosition } from '../board/scene/describe.ts';
  import { TILE, type Point, type Scene } from '../board/view/scene.ts';
  import IconButton from '../common/IconButton.svelte';
  import type { Game } from '../engine/state.ts';
  import BoardSurface from './BoardSurface.svelte';
  import Callout from './Callout.svelte';
  import type { Camera } from './camera.svelte.ts';
  import type { GameAssets } from './game-assets.ts';
  import { playByKey, zoomByKey } from './keyboard.ts';
  import type { MoveInput } from './move-input.svelte.ts';
  import OptionMenu from './OptionMenu.svelte';
  import SentenceList from './SentenceList.svelte';
  import type { Sentence } from './sentences.ts';
  import { targetMarkers, type TargetMarker } from './target-markers.ts';
  import type { Target } from './targets.ts';

  interface Props {
    assets: GameAssets;
    game: Game;
    /** Absent while the board takes no move. */
    input?: MoveInput;
    scene: Scene;
    camera: Camera;
    markers: readonly TargetMarker[];
    cursor?: TargetMarker;
    refusal?: Sentence;
    inPage: boolean;
    ontouch?: (target: Target) => void;
    ondismiss: () => void;
    /** The keyboard has no place to go on the board. */
    onempty: () => void;
  }

  const props: Props = $props();
  const { assets, game, input, scene, camera, markers, cursor, refusal, inPage, ontouch } =
    $derived(props);
  const { t } = $derived(assets);
  const id = $props.id();
  let describing = $state(false);

  const markerOf = (target?: Target): TargetMarker | undefined =>
    target && targetMarkers(game, assets, [target])[0];
  const menu = $derived(input?.menu);
  const rings = $derived({ lifted: markerOf(input?.from), asked: markerOf(menu?.at), cursor });
  const callout: { at?: Point; clear: number } = $derived.by(() => {
    const { ghost } = scene;
    if (ghost) return { at: [ghost.at[0] + TILE / 2, ghost.at[1] + TILE / 2], clear: TILE / 2 };
    const at = rings.asked?.at ?? scene.markers.find(({ is }) => is === 'cross')?.at;
    return { at, clear: rings.asked?.is === 'square' ? TILE / 2 : TILE / 4 };
  });
  const uncovered = $derived([...markers, ...scene.pieces.filter(({ look }) => look)]);

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const board = input && { assets, input, markers, cursor, onempty: props.onempty };
    if (zoomByKey(camera, event.key) || (board && playByKey(board, event))) event.preventDefault();
  }
</script>

<div class="play-table">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    class="play-stage"
    role="application"
    tabindex="0"
    aria-label={t('play.board')}
    aria-describedby={input && `${id}-keys`}
    {onkeydown}
  >
    <BoardSurface {assets} {input} {game} {scene} {camera} {markers} {rings} {inPage} {ontouch} />
  </div>
  {#if input}<p class="visually-hidden" id="{id}-keys">{t('play.keys')}</p>{/if}
  {#if refusal ?? menu}
    <Callout {camera} {...callout} avoid={uncovered.map(({ at }) => at)}>
      {#if refusal}
        <div class="play-refusal">
          <SentenceList sentences={[refusal]} refused />
          <IconButton icon="close" label={t('play.close')} onclick={props.ondismiss} />
        </div>
      {/if}
      {#if input && menu}<OptionMenu {assets} {input} {menu} />{/if}
    </Callout>
  {/if}
  <details class="in-words" ontoggle={(event) => (describing = event.currentTarget.open)}>
    <summary>{t('play.describe')}</summary>
    <ul>
      {#each describing ? describePosition(game, assets) : [] as line (line)}<li>{line}</li>{/each}
    </ul>
  </details>
</div>
