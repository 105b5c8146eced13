import type { ExpansionArt } from '../../board/art/types.ts';

/** The water, the spring and the lake are all drawn from the tiles' layouts. */
export const MARKS: ExpansionArt['marks'] = {};
