import { badge } from '../../board/art/tiles/motifs/emblems.ts';
import { WHITE } from '../../board/art/tiles/palette.ts';
import { shares } from '../../board/art/tiles/plane.ts';
import { flat, lineData, ovalData, stroked } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt, Point } from '../../board/art/types.ts';
import { disc, inked, line, PAPER, scaled, token } from '../../board/art/wood.ts';

const VIRUS = '#a3246b';

const TIPS = shares(8)
  .slice(1)
  .map((share): Point => [
    6.2 * Math.cos(share * 2 * Math.PI),
    6.2 * Math.sin(share * 2 * Math.PI),
  ]);

export const MARKS: ExpansionArt['marks'] = {
  covid: badge(
    9,
    WHITE,
    stroked(VIRUS, 0.9, TIPS.map((tip) => lineData([[0, 0], tip])).join('')),
    flat(VIRUS, [ovalData([0, 0], 4.4), ...TIPS.map((tip) => ovalData(tip, 1.2))].join('')),
    stroked('#f3b9d6', 1.4, 'M-1.6-1.4h0M1.7-.6h0M-.2 1.9h0'),
  ),
};

const VIOLET = '#8e1f7a';
const CARD = 'M-12-21h24q3 0 3 3v36q0 3-3 3h-24q-3 0-3-3v-36q0-3 3-3z';
const FRAME = 'M-11.5-18.5h23q1 0 1 1v35q0 1-1 1h-23q-1 0-1-1v-35q0-1 1-1z';

/** A virus about 16 wide, with spots in the colour of the ground. */
function virus(colour: string, ground: string): string {
  const spikes = [0, 45, 90, 135].map(
    (angle) =>
      `<path transform="rotate(${angle})" d="M-.5-6V6h1V-6z${disc(1.25, 0, -6.7)}${disc(1.25, 0, 6.7)}"/>`,
  );
  const spots = disc(1.1, -1.5, -1.3) + disc(0.75, 1.9, -0.6) + disc(0.85, 0, 2);
  return `<g fill="${colour}">${spikes.join('')}<circle r="4.4"/></g><path d="${spots}" fill="${ground}"/>`;
}

const card = (ground: string, frame: string, picture: string): string =>
  token(CARD, ground) + line(FRAME, frame, 0.9) + picture;

const shield =
  inked(
    'M0-12.5Q4.5-9.5 9.5-9.5V0Q9.5 8.5 0 13-9.5 8.5-9.5 0V-9.5Q-4.5-9.5 0-12.5z',
    '#2f8a57',
    1,
  ) +
  '<path d="M0-12.5Q4.5-9.5 9.5-9.5V0Q9.5 8.5 0 13z" opacity=".14"/>' +
  line('M-5 0l3.6 4L5.2-4.5', PAPER, 2.8);

const skull =
  line('M-8 6.5 8 14.5M8 6.5-8 14.5', PAPER, 2.2) +
  inked(
    'M0-14.5c5.5 0 9 3.5 9 8.5 0 3.5-1.5 5.5-4 6.5V4q0 1.5-1.5 1.5h-7Q-5 5.5-5 4V.5C-7.5-.5-9-2.5-9-6c0-5 3.5-8.5 9-8.5z',
    PAPER,
  ) +
  `<path d="${disc(2.5, -3.7, -5)}${disc(2.5, 3.7, -5)}M0-2.6 1.5.6h-3z" fill="#2b2530"/>` +
  line('M-1.7 2.8v2.4M1.7 2.8v2.4');

const lattice =
  line('M0-16 10.5 0 0 16-10.5 0z', '#e9d9ac', 1) +
  line('M-9-15h0M9-15h0M-9 15h0M9 15h0', '#e9d9ac', 2.4) +
  line('M-3.2-3.6C-3.2-7.8 3.4-7.8 3.4-3.6 3.4-1 0-1 0 2.2M0 6h0', PAPER, 2.2);

export const PIECES: ExpansionArt['pieces'] = {
  'infection-token': token(disc(10), VIOLET) + virus('#ffe9f8', VIOLET),
  'card-negative': card('#f1f7e4', '#2f8a57', shield),
  'card-positive': card('#f8d9ee', VIOLET, scaled(1.42, virus(VIOLET, '#f8d9ee'))),
  'card-death': card('#2b2530', '#b9aebf', skull),
  'card-back': card('#47507f', '#e9d9ac', lattice),
};
