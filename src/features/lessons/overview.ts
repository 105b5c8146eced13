/** The list of courses: how far the reader has come, where to go on, and the reset. */
import { setText } from '../../common/dom.ts';
import { t } from '../../common/messages/page-messages.ts';
import {
  lessonToContinue,
  markSolved,
  resetProgress,
  solvedLessons,
  watchProgress,
} from './progress.ts';
import './ticks.ts';

const onward = document.querySelector('[data-continue]') as HTMLAnchorElement;
const finished = document.querySelector('[data-finished]') as HTMLElement;
const reset = document.querySelector('[data-reset]') as HTMLButtonElement;
/** What the last reset removed, for as long as it can be undone. */
let removed: readonly string[] = [];

function linksIn(scope: ParentNode): Map<string, HTMLAnchorElement> {
  const links = scope.querySelectorAll<HTMLAnchorElement>('[data-lesson]');
  return new Map([...links].map((link) => [link.dataset['lesson'] ?? '', link]));
}

watchProgress((solved) => {
  for (const course of document.querySelectorAll('[data-course]')) {
    const ids = [...linksIn(course).keys()];
    const done = ids.filter((id) => solved.includes(id)).length;
    course.querySelector('progress')?.setAttribute('value', String(done));
    setText(
      course.querySelector('[data-count]'),
      t('learn.live.count', { solved: done, count: ids.length }),
    );
  }

  const links = linksIn(document);
  const next = links.get(lessonToContinue([...links.keys()], solved) ?? '');
  const hasBegun = solved.some((id) => links.has(id));
  onward.hidden = !next;
  finished.hidden = Boolean(next);
  if (next) {
    onward.href = next.href;
    setText(
      onward,
      t(`learn.live.${hasBegun ? 'continue' : 'start'}`, { title: next.dataset['title'] }),
    );
  }

  if (solved.length > 0) removed = [];
  reset.hidden = solved.length + removed.length === 0;
  setText(reset, t(removed.length > 0 ? 'learn.live.restore' : 'learn.live.reset'));
  setText(
    document.querySelector('[data-was-reset]'),
    removed.length > 0 ? t('learn.live.wasReset') : '',
  );
});

reset.addEventListener('click', () => {
  if (removed.length > 0) return void markSolved(removed);
  removed = solvedLessons();
  resetProgress();
});
