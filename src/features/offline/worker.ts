/**
 * The service worker. It holds one release whole; the next waits beside it until no page of the
 * old one is open, so that no page ever gets files of both. `tsconfig.worker.json` gives it a
 * worker's types.
 */
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { PACK_FILE, PACKED_IMAGE, unpackImage, type ImagePack } from './image-pack.ts';
import { TAKE_OVER, type Release, type TakeOverAnswer } from './protocol.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const RELEASE: Release;

// The selection and a search are in the query, and change nothing in the file.
precacheAndRoute(RELEASE.files, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

const packs = new Map<string, Promise<ImagePack | undefined>>();

async function packedImage(folder: string, name: string): Promise<Response | undefined> {
  if (!packs.has(folder))
    packs.set(
      folder,
      matchPrecache(folder + PACK_FILE).then((file) => file?.json()),
    );
  const pack = await packs.get(folder);
  const svg = pack && unpackImage(pack, name);
  const headers = { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'max-age=31536000' };
  return svg ? new Response(svg, { headers }) : undefined;
}

self.addEventListener('fetch', (event) => {
  const [, folder, name] = PACKED_IMAGE.exec(event.request.url) ?? [];
  if (folder && name)
    event.respondWith(packedImage(folder, name).then((image) => image ?? fetch(event.request)));
});

// Only reached by what the release does not hold.
self.addEventListener('fetch', (event) => {
  const { notFound } = RELEASE;
  if (event.request.mode !== 'navigate' || !notFound) return;
  event.respondWith(
    fetch(event.request).catch(async () => (await matchPrecache(notFound)) ?? Response.error()),
  );
});

async function takeOverIfAlone(port?: MessagePort): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  port?.postMessage((isAlone ? 'taking-over' : 'other-pages-open') satisfies TakeOverAnswer);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOverIfAlone(event.ports[0]));
});
