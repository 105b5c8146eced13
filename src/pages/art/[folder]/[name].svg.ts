import type { APIRoute, GetStaticPaths } from 'astro';
import { spritesOf } from '../../../content/sprites.ts';
import { ALL_BOXES } from '../../../expansions/index.ts';

export const getStaticPaths: GetStaticPaths = () =>
  ALL_BOXES.map(spritesOf).flatMap(({ folder, images }) =>
    Object.entries(images).map(([name, svg]) => ({ params: { folder, name }, props: { svg } })),
  );

export const GET: APIRoute<{ svg: string }> = ({ props }) =>
  new Response(props.svg, { headers: { 'content-type': 'image/svg+xml' } });
