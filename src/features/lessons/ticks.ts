import { watchProgress } from './progress.ts';

watchProgress((solved) => {
  for (const link of document.querySelectorAll<HTMLElement>('[data-lesson]'))
    link.classList.toggle('solved', solved.includes(link.dataset['lesson'] ?? ''));
});
