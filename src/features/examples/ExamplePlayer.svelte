<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte';
  import Board from '../../board/view/Board.svelte';
  import { Camera } from '../../board/view/camera.svelte.ts';
  import Tray from '../../board/view/Tray.svelte';
  import type { Frame } from './render.server.ts';
  import type { default as TryIt, TryItState } from './TryIt.svelte';

  type Action = 'restart' | 'back' | 'play' | 'pause' | 'next';

  interface Props {
    /** The address of the frames. */
    source: string;
    /** The address of what "try it" starts from. */
    tryItSource: string;
    /** The number of steps. */
    count: number;
    /** `step` has a `#` where the step's number goes. */
    labels: Record<
      Action | 'failed' | 'retry' | 'describe' | 'board' | 'try' | 'tryFailed' | 'step',
      string
    >;
    /** The list of steps, which the page holds already and so need not send again as a prop. */
    steps?: Snippet;
    /** The telling frame, shown until the frames arrive, and on paper. */
    children?: Snippet;
  }

  const { source, tryItSource, count, steps, labels, children }: Props = $props();

  const ICONS: Record<Action, string> = {
    restart: 'M5 5v5h5M5.5 10a7 7 0 1 1 .5 5.5',
    back: 'M15 5l-7 7 7 7',
    play: 'M8 5v14l11-7z',
    pause: 'M8 5v14M16 5v14',
    next: 'M9 5l7 7-7 7',
  };

  let frames: readonly Frame[] = $state.raw([]);
  let failed = $state(false);
  let index = $state(0);
  let playing = $state(false);
  /** Nothing is announced until the reader takes a step. */
  let touched = $state(false);
  let trying: { TryItView: typeof TryIt; tryItState: TryItState } | undefined = $state.raw();
  let loading: 'busy' | 'failed' | undefined = $state();
  let sentence = $state('');
  let tryButton: HTMLElement;
  let root: HTMLElement;

  const frame = $derived(frames[index]);
  const last = $derived(count - 1);
  const stepName = $derived(labels.step.replace('#', String(index + 1)));
  const camera = new Camera(() => frame?.view);

  async function load(): Promise<void> {
    try {
      frames = (await (await fetch(source)).json()) as Frame[];
      failed = false;
    } catch {
      failed = true;
    }
  }
  onMount(() => {
    void load();
    const step = (history.state as Record<string, number> | null)?.[tryItSource];
    if (step === undefined) return;
    history.replaceState(null, '');
    index = step;
    void tryIt();
  });

  async function tryIt(): Promise<void> {
    if (loading === 'busy') return;
    const again = loading === 'failed';
    [playing, loading] = [false, 'busy'];
    try {
      const { default: TryItView, prepare } = await import('./TryIt.svelte');
      [trying, loading] = [{ TryItView, tryItState: await prepare(tryItSource, index) }, undefined];
    } catch {
      // Chromium never fetches a failed module twice, so with the network back only a reload helps.
      const online =
        again && (await fetch(tryItSource, { cache: 'reload' }).catch(() => undefined));
      loading = 'failed';
      if (!online) return;
      history.replaceState({ [tryItSource]: index }, '');
      location.reload();
    }
  }

  async function comeBack(): Promise<void> {
    trying = undefined;
    await tick();
    tryButton.focus();
  }

  function go(step: number): void {
    [index, playing, touched] = [Math.max(0, Math.min(last, step)), false, true];
  }

  function act(action: Action): void {
    if (action === 'play') go(index === last ? 0 : index + 1);
    else go({ restart: 0, back: index - 1, pause: index, next: index + 1 }[action]);
    playing = action === 'play';
  }

  $effect(() => {
    root.querySelectorAll('.steps li').forEach((item, step) => {
      item.ariaCurrent = step === index ? 'step' : null;
      if (step === index) sentence = item.firstElementChild?.textContent ?? '';
    });
  });

  $effect(() => {
    if (index === last) playing = false;
    if (!playing) return undefined;
    // Long enough to read the sentence.
    const timer = setTimeout(() => index++, 1300 + 35 * sentence.length);
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: index - 1, ArrowRight: index + 1 }[event.key];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(step);
  }
</script>

{#snippet control(action: Action, disabled: boolean)}
  <button
    type="button"
    data-action={action}
    aria-label={labels[action]}
    title={labels[action]}
    aria-disabled={disabled}
    onclick={() => disabled || act(action)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[action]} /></svg>
  </button>
{/snippet}

<!-- The arrow keys are a shortcut for the buttons inside, and belong to this example alone. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['player', frame && 'live']}
  data-away={trying && true}
  role="group"
  aria-label={labels.board}
  tabindex="0"
  bind:this={root}
  {onkeydown}
>
  <div class="example-table still">{@render children?.()}</div>
  {#if frame}
    <div class="example-table moving" data-table>
      <div class="example-stage">
        <Board scene={frame.scene} view={camera.view ?? frame.view} label={stepName} pointable />
        <details class="in-words">
          <summary>{labels.describe}</summary>
          <ul>
            {#each frame.description as line (line)}<li>{line}</li>{/each}
          </ul>
        </details>
      </div>
      <Tray slots={frame.scene.slots} />
    </div>
  {:else if failed}
    <p class="failure" role="alert">
      {labels.failed}
      <button type="button" class="button" onclick={load}>{labels.retry}</button>
    </p>
  {/if}

  {@render steps?.()}
  <p class="visually-hidden" aria-live="polite">
    {touched ? `${stepName} ${sentence}` : ''}
  </p>

  <div class="controls js-only no-print">
    {@render control('restart', index === 0)}
    {@render control(playing ? 'pause' : 'play', false)}
    <span class="counter" aria-hidden="true">{index + 1} / {count}</span>
    <button
      type="button"
      data-action="try"
      aria-busy={loading === 'busy'}
      bind:this={tryButton}
      onclick={tryIt}
    >
      {loading === 'failed' ? labels.retry : labels.try}
    </button>
    {@render control('back', index === 0)}
    {@render control('next', index === last)}
  </div>
  {#if loading === 'failed'}<p class="try-failure" role="alert">{labels.tryFailed}</p>{/if}
</div>
{#if trying}<trying.TryItView tryItState={trying.tryItState} onback={comeBack} />{/if}
