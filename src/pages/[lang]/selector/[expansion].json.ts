import type { APIRoute, GetStaticPaths } from 'astro';
import { experimental_AstroContainer as Container } from 'astro/container';
import { content, languagePaths } from '../../../content/index.ts';
import SelectorDialog from '../../../features/selection/SelectorDialog.astro';

/** The dialog differs on each rulebook, whose own expansion always counts as owned. */
export const getStaticPaths: GetStaticPaths = () =>
  languagePaths().flatMap(({ params }) =>
    content().rulebooks.map(({ id }) => ({ params: { ...params, expansion: id } })),
  );

export const GET: APIRoute = async ({ params }) => {
  const container = await Container.create();
  return Response.json(await container.renderToString(SelectorDialog, { params }));
};
