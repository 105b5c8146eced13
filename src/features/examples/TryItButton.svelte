<!-- Loads "try it" and opens it at the example's step. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { isSiteReachable } from '../../common/fetch.ts';
  import type { Translate } from '../../common/messages/translator.ts';
  import type { default as TryIt, TryItState } from './TryIt.svelte';

  interface Props {
    /** The address of what "try it" starts from. */
    source: string;
    step: number;
    t: Translate;
    onopen: () => void;
  }

  const { source, step, t, onopen }: Props = $props();

  let trying: { TryItView: typeof TryIt; tryItState: TryItState } | undefined = $state.raw();
  let loading: 'busy' | 'failed' | undefined = $state();
  let button: HTMLElement;

  async function open(from: number): Promise<void> {
    if (loading === 'busy') return;
    const isRetry = loading === 'failed';
    onopen();
    loading = 'busy';
    try {
      const { default: TryItView, prepare } = await import('./TryIt.svelte');
      trying = { TryItView, tryItState: await prepare(source, from) };
      loading = undefined;
    } catch {
      if (isRetry && (await isSiteReachable())) reloadAndOpen();
      loading = 'failed';
    }
  }

  /** The last resort, for a module that the browser refuses to fetch a second time. */
  function reloadAndOpen(): void {
    history.replaceState({ [source]: step }, '');
    location.reload();
  }

  onMount(() => {
    const from = (history.state as Record<string, number> | null)?.[source];
    if (from === undefined) return;
    history.replaceState(null, '');
    void open(from);
  });

  async function leave(): Promise<void> {
    trying = undefined;
    await tick();
    button.focus();
  }
</script>

<button
  type="button"
  data-action="try"
  aria-busy={loading === 'busy'}
  bind:this={button}
  onclick={() => open(step)}
>
  {t(loading === 'failed' ? 'example.retry' : 'try.start')}
</button>
{#if loading === 'failed'}<p class="try-failure" role="alert">{t('try.failed')}</p>{/if}
{#if trying}<trying.TryItView tryItState={trying.tryItState} onback={leave} />{/if}
