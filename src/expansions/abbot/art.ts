import type { ExpansionArt } from '../../board/art/types.ts';
import { INK, line, standing } from '../../board/art/wood.ts';

const abbot =
  standing(
    {
      outline:
        'M0-21Q7-16 5.2-11.5 6-8.5 4.2-6.6C8.5-5.4 12.5-2.5 12.5 1Q12.5 4.5 8 4.5L11 12.6Q11.4 14 10 14H-10Q-11.4 14-11 12.6L-8 4.5Q-12.5 4.5-12.5 1C-12.5-2.5-8.5-5.4-4.2-6.6Q-6-8.5-5.2-11.5-7-16 0-21z',
      glints: 'M-10.8.5Q-9.5-3-5.5-4.7M-9 12-7 6.5',
    },
    14,
    11,
  ) +
  line('M-5-11.5H5M8 4.5 7 1M-8 4.5-7 1M-2.5 8-3 13.5M2.5 8 3 13.5', INK, 0.7, 0.7) +
  line('M0-18v4.6M-1.8-16.2h3.6', '#fff', 1.1, 0.9);

export const PIECES: ExpansionArt['pieces'] = { abbot };
