import type { APIRoute, GetStaticPaths } from 'astro';
import type { Example } from '../../../content/examples/read.ts';
import { content } from '../../../content/index.ts';
import { tryItDataOf } from '../../../features/examples/try-it-data.server.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content()
    .rulebooks.flatMap(({ examples }) => examples)
    .map((example) => ({
      params: { expansion: example.expansion, id: example.id },
      props: { example },
    }));

export const GET: APIRoute<{ example: Example }> = ({ props }) =>
  Response.json(tryItDataOf(props.example));
