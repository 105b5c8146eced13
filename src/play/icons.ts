export const ICONS = {
  rotate: 'M19 5v5h-5M18.5 10a7 7 0 1 0-.5 5.5',
  confirm: 'M5 13l4.5 4.5L19 7',
  cancel: 'M6 6l12 12M18 6L6 18',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  tiles: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  in: 'M5 12h14M12 5v14',
  out: 'M5 12h14',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
} as const;
