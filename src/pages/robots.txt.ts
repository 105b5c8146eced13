import type { APIRoute } from 'astro';
import { assetAddress } from '../common/addresses.server.ts';

export const GET: APIRoute = ({ site }) =>
  new Response(
    `User-agent: *\nAllow: /\n\nSitemap: ${new URL(assetAddress('sitemap-index.xml'), site).href}\n`,
  );
