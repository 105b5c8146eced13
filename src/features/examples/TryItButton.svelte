<!-- Loads "try it" and opens it, as a step in the browser's history, so that Back closes it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isSiteReachable } from '../../common/fetch.ts';
  import { historyState } from '../../common/history-state.ts';
  import type { Translate } from '../../common/messages/translator.ts';
  import type { KeptTry } from './open-try-it.ts';

  interface Props {
    /** The address of what "try it" starts from. */
    source: string;
    step: number;
    t: Translate;
    onopen: () => void;
  }

  const { source, step, t, onopen }: Props = $props();
  const kept = $derived(historyState<KeptTry>(source, 1));

  let loading: 'busy' | 'failed' | undefined = $state();
  let close: (() => void) | undefined;
  let button: HTMLElement;

  async function open(): Promise<void> {
    if (loading === 'busy' || close) return;
    const isRetry = loading === 'failed';
    onopen();
    loading = 'busy';
    try {
      const { openTryIt } = await import('./open-try-it.ts');
      close = await openTryIt({ source, step, kept, button });
      loading = undefined;
    } catch {
      // The last resort, for a module that the browser refuses to fetch a second time.
      if (isRetry && (await isSiteReachable())) {
        kept.write(kept.read() ?? { step }, 'pushState');
        location.reload();
      }
      loading = 'failed';
    }
  }

  function followHistory(): void {
    if (kept.read()) return void open();
    close?.();
    close = undefined;
  }

  onMount(followHistory);
</script>

<svelte:window onpopstate={followHistory} />

<button
  type="button"
  data-action="try"
  aria-busy={loading === 'busy'}
  bind:this={button}
  onclick={open}
>
  {t(loading === 'failed' ? 'example.retry' : 'try.start')}
</button>
{#if loading === 'failed'}<p class="try-failure" role="alert">{t('try.failed')}</p>{/if}
