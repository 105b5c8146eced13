import type { APIRoute, GetStaticPaths } from 'astro';
import type { Example } from '../../../content/examples.ts';
import { content } from '../../../content/index.ts';
import { takeoverOf } from '../../../play/takeover.ts';

export const getStaticPaths: GetStaticPaths = () =>
  content()
    .rulebooks.flatMap(({ examples }) => examples)
    .map((example) => ({
      params: { expansion: example.expansion, id: example.id },
      props: { example },
    }));

export const GET: APIRoute<{ example: Example }> = ({ props }) =>
  Response.json(takeoverOf(props.example));
