/** Every lesson in content/, so that a new one is tested without being listed anywhere. */
import { content } from '../src/content/index.ts';

export const COURSES = content().courses;
export const LESSONS = COURSES.flatMap(({ lessons }) => lessons);

export function lessonOf(id: string) {
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson) throw new Error(`There is no lesson "${id}".`);
  return lesson;
}
