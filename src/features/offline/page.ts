import { siteAddress } from '../../common/fetch.ts';
import { TAKE_OVER, WORKER_FILE, type TakeOverAnswer } from './protocol.ts';

/** Milliseconds for which the page being read has the connection to itself. */
const DELAY = 2500;

/** Asks the waiting release to take over, and reloads the page once it has. */
function useNewRelease({ waiting }: ServiceWorkerRegistration, onRefusal: () => void): void {
  const { port1, port2 } = new MessageChannel();
  const reload = (): void => location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  port1.onmessage = ({ data }: MessageEvent<TakeOverAnswer>): void => {
    if (data === 'taking-over') return;
    navigator.serviceWorker.removeEventListener('controllerchange', reload);
    onRefusal();
  };
  waiting?.postMessage(TAKE_OVER, [port2]);
}

async function registerWorkers(status: Element): Promise<void> {
  const { serviceWorker } = navigator;
  const language = document.documentElement.lang;
  const registration = await serviceWorker.register(siteAddress(language, `/${WORKER_FILE}`));
  serviceWorker.register(import.meta.env.BASE_URL + WORKER_FILE).catch(() => undefined);

  const showStatus = (): void => {
    if (!registration.active) return;
    const state = registration.waiting ? 'update' : 'ready';
    for (const message of status.querySelectorAll<HTMLElement>('[data-state]'))
      message.hidden = message.dataset['state'] !== state;
  };
  const watchInstall = (): void =>
    registration.installing?.addEventListener('statechange', showStatus);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  showStatus();

  const showRefusal = (): void => status.querySelector('[data-blocked]')?.removeAttribute('hidden');
  status
    .querySelector('button')
    ?.addEventListener('click', () => useNewRelease(registration, showRefusal));
}

/** Has the page's language kept for use offline, and offers a new release once it is all here. */
export function setUpOffline(): void {
  const status = document.querySelector('[data-offline]');
  // A browser may refuse a worker, and the site works without one.
  if (status) setTimeout(() => registerWorkers(status).catch(() => undefined), DELAY);
}
