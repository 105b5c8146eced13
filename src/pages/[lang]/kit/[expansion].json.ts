import type { APIRoute, GetStaticPaths } from 'astro';
import { content } from '../../../content/index.ts';
import { kitPartOf } from '../../../play/kit-part.ts';
import { DRAWN } from '../../../site/sprites.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content().languages.flatMap(({ id: lang }) =>
    DRAWN.map(({ id: expansion }) => ({ params: { lang, expansion } })),
  );

export const GET: APIRoute = ({ params: { lang = '', expansion } }) =>
  Response.json(kitPartOf(expansion, lang));
