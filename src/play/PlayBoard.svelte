<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { beatsOf } from '../board/narration.ts';
  import { buildScene } from '../board/scene/build-scene.ts';
  import { describeLayout, describePosition } from '../board/scene/describe.ts';
  import {
    aftermath,
    emphasiseEvent,
    emphasiseRefusal,
    type Emphasis,
  } from '../board/scene/emphasis.ts';
  import { paint } from '../board/scene/pieces.ts';
  import type { Box } from '../board/view/scene.ts';
  import Tray from '../board/view/Tray.svelte';
  import type { DrawnTile } from '../engine/moves.ts';
  import { DEFAULT_FIGURE } from '../engine/placing.ts';
  import { turnTile } from '../engine/tiles.ts';
  import Surface from './BoardSurface.svelte';
  import Cards from './Cards.svelte';
  import Controls from './Controls.svelte';
  import Figure from './Figure.svelte';
  import type { Kit } from './game-assets.ts';
  import { layoutId } from './held-tile.ts';
  import { Hand } from './move-input.svelte.ts';
  import Pile from './Pile.svelte';
  import Story from './SentenceList.svelte';
  import { promptOf, tellBeats, tellRefusal } from './sentences.ts';
  import type { Session } from './session.svelte.ts';
  import { nameOf, pinsOf, pinTowards } from './target-markers.ts';
  import { allTargets, targetKey, type Target } from './targets.ts';
  import { wholeView } from './viewport.ts';

  interface Props {
    kit: Kit;
    session: Session;
    /** The tile in hand whenever one is due. Without it, the reader picks one from the pile. */
    tile?: DrawnTile;
    /** Whether the reader may swap `tile` for another. */
    pick?: boolean;
    /** Told of each tile that the reader picks. */
    onpick?: (tile: DrawnTile) => void;
    cards?: 'draw' | 'choose';
    /** Shows the game and what last happened, and takes no move. */
    readonly?: boolean;
    emphasis?: Emphasis;
    view?: Box;
    /** Pan, pinch and zoom. Without it, the page scrolls as usual over the board. */
    zoomable?: boolean;
    /** Takes the taps on the board in place of the game, even when it is `readonly`. */
    ontouch?: (target: Target) => void;
    /** Shown after the controls: undo, say. */
    children?: Snippet;
  }

  const {
    kit,
    session,
    tile,
    pick = false,
    onpick,
    cards = 'draw',
    readonly = false,
    emphasis,
    view,
    zoomable = false,
    ontouch,
    children,
  }: Props = $props();

  const id = $props.id();
  const hand = new Hand(() => ({ session, tile, cards }));
  let root: HTMLElement;
  let describing = $state(false);
  let byKeyboard = $state(false);

  const { t } = $derived(kit);
  const playing = $derived(!readonly && !session.game.state.over);
  const draw = $derived(playing ? hand.draw : undefined);
  const beats = $derived(draw ? beatsOf(draw.moments) : session.beats);
  /** While a card is awaited, the move is shown as far as it has come. */
  const game = $derived.by(() => {
    const state = draw?.moments.at(-1)?.state;
    return state ? { ...session.game, state } : session.game;
  });
  const stress = $derived.by(() => {
    const { refused } = session;
    if (refused) return emphasiseRefusal(refused.move, refused.refusal);
    const last = draw && beats.at(-1);
    return last ? emphasiseEvent(last.event) : (emphasis ?? aftermath(beats));
  });
  const scene = $derived(buildScene(game, kit, stress));

  const pins = $derived(playing ? pinsOf(hand.game, kit, hand.targets, hand.tool) : []);
  const cursor = $derived.by(() => {
    const target = playing && hand.cursor;
    if (!target) return undefined;
    return pins.find(({ key }) => key === targetKey(target)) ?? pinsOf(game, kit, [target])[0];
  });

  const mustPick = $derived(playing && hand.choices.draws && !hand.tile && !hand.tool);
  let pileOpen: boolean = $derived(playing && !hand.choices);
  const by = $derived(playing && !draw ? (hand.tool?.by ?? hand.choices.by) : undefined);
  const prompt = $derived(readonly ? '' : promptOf(kit, hand));

  const sentences = $derived(
    session.refused ? [tellRefusal(kit, session.refused.refusal)] : tellBeats(kit, beats),
  );
  /** What is compulsory now, or why a card is drawn. */
  const duty = $derived.by(() => {
    if (draw) return sentences.at(-1)?.text;
    return playing && hand.choices.duty ? tellRefusal(kit, hand.choices.duty).text : '';
  });
  const tileName = $derived.by(() => {
    const layout = playing && hand.tool && game.rules.tiles.get(layoutId(kit, hand.tool.sample));
    return layout
      ? t('play.held', { tile: describeLayout(turnTile(layout, hand.rotation), t) })
      : '';
  });
  const announcement = $derived.by(() => {
    const told = sentences.flatMap(({ text, detail }) => [text, detail]);
    const where = cursor && !draw && nameOf(game, kit, cursor);
    if (where) return [where, tileName, ...(session.refused ? told : [])];
    return session.refused
      ? told
      : [...told, by && t('play.turn', { by }), prompt, !draw && duty, !draw && tileName];
  });

  /** Puts the focus where the next decision is made. */
  export function focus(): void {
    const next = root.querySelector('[data-card], [data-action=draw]');
    ((next ?? root.querySelector('.play-stage')) as HTMLElement).focus({ preventScroll: true });
  }

  // A control that has done its work may be gone, and the focus must not go with it.
  $effect.pre(() => {
    const awaited = draw ?? (mustPick || pileOpen);
    void [session.stage, hand.tool, hand.from, hand.tile, playing];
    const focused = document.activeElement;
    if (!root?.contains(focused)) return;
    void tick().then(() => {
      const onStage = focused?.matches('.play-stage');
      if (root && (!focused?.isConnected || (awaited && (onStage || pileOpen)))) focus();
    });
  });

  function pickTile(picked: DrawnTile): void {
    hand.pick(picked);
    onpick?.(picked);
  }

  function touch(target: Target): void {
    if (ontouch) ontouch(target);
    else if (mustPick && !target.player) focus();
    else hand.touch(target);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!playing || event.altKey || event.ctrlKey || event.metaKey) return;
    const { key, shiftKey } = event;
    byKeyboard = (event.target as Element).matches('.play-stage');
    const { tool, from } = hand;
    const onStage = (event.target as Element).matches('.play-stage') && !draw;
    if (key === 'Escape') {
      if (pileOpen) pileOpen = false;
      else if (!hand.cancel()) return;
    } else if (key.toLowerCase() === 'r') hand.rotate();
    else if (!onStage) return;
    else if (key.toLowerCase() === 'e') hand.play({ do: 'end' });
    else if (key.startsWith('Arrow') || ((key === 'Enter' || key === ' ') && !cursor)) {
      const all = tool && (shiftKey || pins.length === 0);
      const among = all ? pinsOf(game, kit, allTargets(game, tool, from), tool) : pins;
      const laid = among.filter(({ target }) => String(target.at) === String(game.state.turn.laid));
      const arrow = key.startsWith('Arrow') ? key : 'ArrowRight';
      const next = pinTowards(!cursor && laid.length > 0 ? laid : among, cursor, arrow);
      if (next) hand.point(next.target);
      else root.querySelector<HTMLElement>('[data-action=draw], [data-move=end]')?.focus();
    } else if (key === 'Enter' || key === ' ') hand.confirm();
    else return;
    event.preventDefault();
  }
</script>

<div
  class={['play', { zoomable, refused: session.refused }]}
  bind:this={root}
  data-moves={session.cursor}
  data-laid={game.state.turn.laid}
>
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <div class="play-layout" {onkeydown}>
    <div class="play-table" data-table>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div
        class="play-stage"
        role="application"
        onfocus={(event) => (byKeyboard = event.currentTarget.matches(':focus-visible'))}
        onblur={() => (byKeyboard = false)}
        tabindex="0"
        aria-label={t('play.board')}
        aria-describedby={playing ? `${id}-keys` : undefined}
      >
        <Surface
          {kit}
          {hand}
          {scene}
          whole={view ?? wholeView(session.game)}
          {pins}
          {cursor}
          readonly={!playing && !ontouch}
          {zoomable}
          ontouch={touch}
        />
      </div>
      <details class="in-words" ontoggle={(event) => (describing = event.currentTarget.open)}>
        <summary>{t('play.describe')}</summary>
        <ul>
          {#each describing ? describePosition(game, kit) : [] as line (line)}<li>{line}</li>{/each}
        </ul>
      </details>
      <Tray slots={scene.slots} />
    </div>

    <div class="play-panel">
      {#if !readonly}
        <p class="play-prompt">
          {#if by}
            <Figure piece={paint(kit.atlas, DEFAULT_FIGURE, by)} />
          {/if}
          <span>
            {#if by}<b>{t('play.turn', { by })}</b>{/if}
            {prompt}
            {#if duty}<em>{duty}</em>{/if}
          </span>
        </p>
      {/if}
      {#if draw}
        <Cards {kit} {hand} {draw} />
      {:else if playing}
        {#if mustPick}{@render story()}{@render pile()}{/if}
        <Controls
          {kit}
          {hand}
          {tileName}
          {pileOpen}
          onpile={pick || !tile ? () => (pileOpen = !pileOpen) : undefined}
        />
        {#if pileOpen}{@render pile()}{/if}
      {/if}
      {#if !mustPick}{@render story()}{/if}
      {#if playing}<p class={['play-keys', { wanted: byKeyboard }]} id="{id}-keys">
          {t('play.keys')}
        </p>{/if}
      {@render children?.()}
    </div>
  </div>
  <p class="visually-hidden" aria-live="polite">{announcement.filter(Boolean).join(' ')}</p>
</div>

{#snippet story()}
  <Story {sentences} refused={Boolean(session.refused)} />
{/snippet}

{#snippet pile()}
  <Pile {kit} {game} onpick={pickTile} />
{/snippet}
