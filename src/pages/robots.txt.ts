import type { APIRoute } from 'astro';
import { assetAddress } from '../site/addresses.ts';

export const GET: APIRoute = ({ site }) =>
  new Response(
    `User-agent: *\nAllow: /\n\nSitemap: ${new URL(assetAddress('sitemap-index.xml'), site).href}\n`,
  );
