/** Builds the boards of `LazyBoard.astro`. With JavaScript on, a `<noscript>` holds only text. */
function build(box: ParentNode): void {
  for (const board of box.querySelectorAll('[data-late]')) board.outerHTML = board.textContent;
}

export function setUpLazyBoards(): void {
  const watcher = new IntersectionObserver(
    (boxes) => boxes.forEach(({ isIntersecting, target }) => isIntersecting && build(target)),
    { rootMargin: '400px' },
  );
  for (const board of document.querySelectorAll('[data-late]'))
    watcher.observe(board.parentElement as Element);
  addEventListener('beforeprint', () => build(document));
}
