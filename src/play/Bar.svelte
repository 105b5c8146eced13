<!-- Undo, redo and zoom, which every play screen has, and then its host's own buttons. -->
<script lang="ts" module>
  export interface UndoHistory {
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    undo(): void;
    redo(): void;
  }
</script>

<script lang="ts">
  import type { Translate } from '../common/messages/translator.ts';
  import BarButton, { type BarAction } from './BarButton.svelte';
  import { ZOOM_STEP, type Camera } from './camera.svelte.ts';

  interface Props {
    t: Translate;
    history: UndoHistory;
    camera: Camera;
    actions: readonly BarAction[];
  }

  const { t, history, camera, actions }: Props = $props();
  const ZOOMS = [
    { name: 'out', icon: 'minus', onclick: (): void => camera.zoom(1 / ZOOM_STEP) },
    { name: 'fit', icon: 'fit', onclick: (): void => camera.showWhole() },
    { name: 'in', icon: 'plus', onclick: (): void => camera.zoom(ZOOM_STEP) },
  ] as const;
</script>

<div class="play-bar" role="group" aria-label={t('play.bar')}>
  {#each ['undo', 'redo'] as const as name (name)}
    <BarButton
      {name}
      icon={name}
      label={t(`play.${name}`)}
      disabled={name === 'undo' ? !history.canUndo : !history.canRedo}
      onclick={() => history[name]()}
    />
  {/each}
  {#each ZOOMS as zoom (zoom.name)}
    <BarButton {...zoom} label={t(`play.zoom.${zoom.name}`)} isBare />
  {/each}
  {#each actions as action (action.name)}<BarButton {...action} />{/each}
</div>
