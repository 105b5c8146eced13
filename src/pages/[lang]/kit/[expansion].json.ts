import type { APIRoute, GetStaticPaths } from 'astro';
import { kitPartOf } from '../../../content/game-assets.ts';
import { content } from '../../../content/index.ts';
import { DRAWN } from '../../../expansions/index.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content().languages.flatMap(({ id: lang }) =>
    DRAWN.map(({ id: expansion }) => ({ params: { lang, expansion } })),
  );

export const GET: APIRoute = ({ params: { lang = '', expansion } }) =>
  Response.json(kitPartOf(expansion, lang));
