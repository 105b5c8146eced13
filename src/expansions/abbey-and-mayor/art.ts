import type { ExpansionArt } from '../../board/art/types.ts';
import { disc, INK, inked, line, PAPER, standing } from '../../board/art/wood.ts';

const mayor =
  standing(
    {
      outline:
        'M0-20Q7.5-20 8-16.5 7.5-15 5.2-14.6 6-11 4.4-8.6C9-7.5 15-6 15-3 15-.5 11.5 0 8 0 15 3 15.5 10.5 10.5 12.5L13 15.5Q13 16.5 12 16.5H4.5V13Q1 12 0 9-1 12-4.5 13V16.5H-12Q-13 16.5-13 15.5L-10.5 12.5C-15.5 10.5-15 3-8 0-11.5 0-15-.5-15-3-15-6-9-7.5-4.4-8.6-6-11-5.2-14.6-7.5-15-8-16.5-7.5-20 0-20z',
      glints: 'M-5.8-17Q-4-18.5-1-18.5M-13-3.5Q-11-5.3-7.5-6.2M-12 7Q-11.6 4-9 2.4',
    },
    16.5,
  ) +
  line(
    'M-5-14.6H5M-10.5 12.5l6 .5M10.5 12.5l-6 .5M-7 4.5Q-9 8-7.5 11M7 4.5Q9 8 7.5 11',
    INK,
    0.7,
    0.7,
  ) +
  line('M-4.6-8Q0-3.8 4.6-8', '#ffe08a', 1.3);

const wheel = (x: number): string =>
  inked(disc(4.6, x, 9.5), '#e2c28c', 1) +
  line(`M${x - 4} 9.5h8M${x} 5.5v8`, INK, 0.7) +
  line(`M${x} 9.5h0`, INK, 2.4);

const wagon =
  standing({
    outline: `M-12 0C-17-12-12-14-8-12.5Q0-11 8-12.5C12-14 17-12 12 0h2.5L13 7.5A5 5 0 1 1 4 9H-4A5 5 0 1 1-13 7.5L-14.5 0z`,
    glints: 'M-12.2-6Q-13.2-10.5-10.5-11.3',
  }) +
  line('M-12 0h6M12 0H6M-7-12.2Q-8.5-6-7 0M7-12.2Q8.5-6 7 0M0-11.7v5', INK, 0.7, 0.7) +
  wheel(-8.8) +
  wheel(8.8);

const barn =
  standing(
    {
      outline: 'M0-15 10.5-10 16.5 0H13.5V14h-27V0h-3L-10.5-10z',
      glints: 'M-13.5-2-9.5-8.7-1-12.8',
      depth: [3, -1.8],
    },
    14,
    14,
  ) +
  line('M-13.5 0-8.7-7.5 0-11.6 8.7-7.5 13.5 0M-9.5 1v12.5M9.5 1v12.5', INK, 0.7, 0.6) +
  inked('M-6 6.5H6V14H-6z', '#6b4526') +
  line('M-5 7.5 5 13M5 7.5-5 13', PAPER, 0.9);

export const PIECES: ExpansionArt['pieces'] = { mayor, wagon, barn };
