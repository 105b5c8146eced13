import type { APIRoute, GetStaticPaths } from 'astro';
import { spriteOf } from '../../content/sprites.ts';
import { ALL_BOXES } from '../../expansions/index.ts';

export const getStaticPaths: GetStaticPaths = () =>
  ALL_BOXES.flatMap((expansion) => spriteOf(expansion).files).map(({ name, svg }) => ({
    params: { name },
    props: { svg },
  }));

export const GET: APIRoute<{ svg: string }> = ({ props }) =>
  new Response(props.svg, { headers: { 'content-type': 'image/svg+xml' } });
