/** Line drawings on a 24 by 24 grid. */
export const ICONS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  outline: 'M4 6h.01M4 12h.01M4 18h.01M9 6h11M9 12h8M9 18h10',
  close: 'M6 6l12 12M18 6 6 18',
  home: 'M3 11l9-8 9 8M5 9.5V20h5v-6h4v6h5V9.5',
  book: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  quill: 'M4 21 15 9M7 17C6 9 12 4 21 3c-1 9-5 15-14 14',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15 15l6 6',
  speech: 'M2 3h14v10H8l-3 3v-3H2zM19 8h3v10h-3v3l-3-3H9v-2',
  scales: 'M12 3v17M8 20h8M5 6h14M5 6l-3 8a3 2.5 0 0 0 6 0zM19 6l-3 8a3 2.5 0 0 0 6 0z',
  tally: 'M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8',
  pair: 'M3 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M9 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0',
  tile: 'M4 4h16v16H4zM4 4q8 9 16 0M4 14q8 0 8 6',
  flag: 'M5 21V3M5 4h14l-3.5 4.5L19 13H5',
  tick: 'M5 13l4.5 4.5L19 7',
} as const;

export type IconName = keyof typeof ICONS;
