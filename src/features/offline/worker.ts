/**
 * The service worker. It holds one release whole; the next waits beside it until no page of the
 * old one is open, so that no page ever gets files of both.
 */
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { TAKE_OVER, type Answer } from './protocol.ts';

/** The project is typed for pages, so this states the little that it uses of a worker's scope. */
interface Scope {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<readonly { readonly url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

interface WorkerEvent extends MessageEvent {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

declare const self: Scope;
/** Written in by the build. */
declare const RELEASE: { readonly files: PrecacheEntry[]; readonly notFound?: string };

// The selection and a search are in the query, and change nothing in the file.
precacheAndRoute(RELEASE.files, { ignoreURLParametersMatching: [/.*/] });

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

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
  port?.postMessage((isAlone ? 'taking-over' : 'other-pages-open') satisfies Answer);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOverIfAlone(event.ports[0]));
});
