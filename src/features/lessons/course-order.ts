/** Puts the courses of the reader's own boxes first, and folds the others away below them. */
import { setText } from '../../common/dom.ts';
import { t } from '../../common/messages/page-messages.ts';
import { meets, parseNeeds } from '../../common/needs.ts';
import type { Choice } from '../selection/choice.ts';

export function ownCourses(): HTMLElement {
  return document.querySelector('[data-own-courses]') as HTMLElement;
}

/** Moving a course takes the focus from it, so a list that is already right is left alone. */
function fill(list: HTMLElement, courses: readonly HTMLElement[]): void {
  if (courses.some((course) => course.parentElement !== list)) list.append(...courses);
}

/** `courses` are in the catalogue's order. */
export function arrangeCourses(courses: readonly HTMLElement[], owned: Choice): void {
  const fold = document.querySelector('[data-other-courses]') as HTMLDetailsElement;
  const isOwn = ({ dataset }: HTMLElement): boolean =>
    !owned || meets(owned, parseNeeds(dataset['needs'] ?? ''));
  const others = courses.filter((course) => !isOwn(course));
  fill(ownCourses(), courses.filter(isOwn));
  fill(fold, others);
  fold.hidden = others.length === 0;
  setText(fold.querySelector('summary'), t('learn.live.others', { count: others.length }));

  // Each lesson links back to its course, which may have been folded away just now.
  const linked = others.find(({ id }) => location.hash === `#${id}`);
  if (!linked || fold.open) return;
  fold.open = true;
  linked.scrollIntoView({ behavior: 'instant' });
}
