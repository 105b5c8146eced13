import type { APIRoute, GetStaticPaths } from 'astro';
import { kitOf } from '../../../content/game-assets.ts';
import { content } from '../../../content/index.ts';
import { ALL_BOXES } from '../../../expansions/index.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content().languages.flatMap(({ id: lang }) =>
    ALL_BOXES.map(({ id: expansion }) => ({ params: { lang, expansion } })),
  );

export const GET: APIRoute = ({ params: { lang = '', expansion } }) =>
  Response.json(kitOf(expansion, lang));
