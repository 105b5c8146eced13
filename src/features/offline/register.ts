import { TAKE_OVER, WORKER_FILE, type Answer } from './protocol.ts';

/** Has the page's language kept for use offline, and offers a new release once it is all here. */
export async function keepOffline(): Promise<void> {
  const status = document.querySelector<HTMLElement>('[data-offline]');
  if (!status) return;
  const show = (state: string): void => {
    for (const part of status.querySelectorAll<HTMLElement>('[data-state]'))
      part.hidden = part.dataset['state'] !== state;
  };
  const { serviceWorker } = navigator;
  const { home = '', root = '' } = status.dataset;
  const registration = await serviceWorker.register(home + WORKER_FILE);
  void serviceWorker.register(root + WORKER_FILE).catch(() => undefined);

  const report = (): void => {
    if (registration.active) show(registration.waiting ? 'update' : 'ready');
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', report);
  registration.addEventListener('updatefound', follow);
  follow();
  report();

  status.querySelector('button')?.addEventListener('click', () => {
    const { port1, port2 } = new MessageChannel();
    const reload = (): void => location.reload();
    serviceWorker.addEventListener('controllerchange', reload);
    port1.onmessage = ({ data }: MessageEvent<Answer>): void => {
      if (data === 'taking-over') return;
      serviceWorker.removeEventListener('controllerchange', reload);
      status.querySelector<HTMLElement>('[data-blocked]')?.removeAttribute('hidden');
    };
    registration.waiting?.postMessage(TAKE_OVER, [port2]);
  });
}
