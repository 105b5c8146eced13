import type { APIRoute, GetStaticPaths } from 'astro';
import type { Atlas } from '../../../board/scene/atlas.ts';
import { spritesOf } from '../../../content/sprites.ts';
import { ALL_BOXES } from '../../../expansions/index.ts';

export const getStaticPaths: GetStaticPaths = () =>
  ALL_BOXES.map(spritesOf).map(({ folder, atlas }) => ({ params: { folder }, props: { atlas } }));

export const GET: APIRoute<{ atlas: Atlas }> = ({ props }) => Response.json(props.atlas);
