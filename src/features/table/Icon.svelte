<script lang="ts" module>
  import { ICONS as SITE } from '../../common/icons.ts';
  import { ICONS as PLAY } from '../../play/icons.ts';

  const ICONS = {
    close: SITE.close,
    tables: SITE.menu,
    ask: SITE.scales,
    log: SITE.outline,
    result: SITE.tally,
    edit: SITE.quill,
    tiles: PLAY.tiles,
    rotate: PLAY.rotate,
    undo: PLAY.undo,
    redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
    more: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
    try: 'M7 4l13 8-13 8z',
    remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
    first: 'M6 5v14M18 5l-7 7 7 7',
    back: 'M15 5l-7 7 7 7',
    next: 'M9 5l7 7-7 7',
    last: 'M18 5v14M6 5l7 7-7 7',
  } as const;

  export type IconName = keyof typeof ICONS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[name]} /></svg>
