/** Builds the boards of `LazyBoard.astro`. With JavaScript on, a `<noscript>` holds only text. */
function build(box: ParentNode): void {
  for (const board of box.querySelectorAll('[data-late]')) board.outerHTML = board.textContent;
}

/** One at a time, so that a tap never waits for more than that. */
function buildTheRest(): void {
  const box = document.querySelector('[data-late]')?.parentElement;
  if (!box) return;
  build(box);
  setTimeout(buildTheRest, 150);
}

export function setUpLazyBoards(): void {
  const watcher = new IntersectionObserver(
    (boxes) => boxes.forEach(({ isIntersecting, target }) => isIntersecting && build(target)),
    { rootMargin: '400px' },
  );
  for (const board of document.querySelectorAll('[data-late]'))
    watcher.observe(board.parentElement as Element);
  addEventListener('beforeprint', () => build(document));
  // Not every browser waits for images before it prints, and now they need no download.
  void navigator.serviceWorker?.ready.then(() => setTimeout(buildTheRest, 2000));
}
