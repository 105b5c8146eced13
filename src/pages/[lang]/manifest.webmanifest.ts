import type { APIRoute } from 'astro';
import { assetAddress, pageAddress } from '../../common/addresses.server.ts';
import { languagePaths, translator } from '../../content/index.ts';

export const getStaticPaths = languagePaths;

const PAPER = '#f7f0e1';

function icon(name: string, size: number, purpose = 'any'): Record<string, string> {
  return {
    src: assetAddress(`icons/${name}-${size}.png`),
    sizes: `${size}x${size}`,
    type: 'image/png',
    purpose,
  };
}

export const GET: APIRoute = ({ params: { lang = '' } }) => {
  const t = translator(lang);
  return Response.json({
    id: assetAddress(''),
    name: t('site.name'),
    description: t('site.description'),
    lang,
    start_url: pageAddress(lang),
    scope: assetAddress(''),
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    icons: [icon('icon', 192), icon('icon', 512), icon('icon-maskable', 512, 'maskable')],
  });
};
