import type { APIRoute, GetStaticPaths } from 'astro';
import { spriteOf } from '../../content/sprites.ts';
import { DRAWN } from '../../expansions/index.ts';

export const getStaticPaths: GetStaticPaths = () =>
  DRAWN.flatMap((expansion) => spriteOf(expansion).files).map(({ name, svg }) => ({
    params: { name },
    props: { svg },
  }));

export const GET: APIRoute<{ svg: string }> = ({ props }) =>
  new Response(props.svg, { headers: { 'content-type': 'image/svg+xml' } });
