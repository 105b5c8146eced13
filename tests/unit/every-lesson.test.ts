import { describe, expect, test } from 'vitest';
import { allLessons, content } from '../../src/content/index.ts';
import { Attempt } from '../../src/features/lessons/attempt.svelte.ts';
import {
  inLanguage,
  openingStill,
  solutionSteps,
  solutionStill,
} from '../../src/features/lessons/localise.server.ts';
import { assetsFor } from './play/assets.ts';
import { checkOffers, checkPlay } from './play/check-input.ts';
import { checkScene } from './support/check-scene.ts';
import { SENTENCE } from './support/sentence.ts';

const LANGUAGES = content().languages.map(({ id }) => id);

describe.each(allLessons())('$id', (lesson) => {
  async function begin(start) {
    const language = LANGUAGES[allLessons().indexOf(lesson) % LANGUAGES.length];
    const assets = await assetsFor(language, lesson.record.expansions ?? []);
    // Through JSON, as the page hands it to the browser.
    const record = JSON.parse(JSON.stringify(inLanguage(lesson, language)));
    return { assets, attempt: new Attempt(assets, record, start) };
  }

  test('is solved by a reader who makes its moves on the interactive board', async () => {
    const { assets, attempt } = await begin();
    for (const move of lesson.record.moves) {
      expect(attempt.verdict).toBeUndefined();
      if (attempt.isReadersMove) {
        checkOffers(assets, attempt.session, attempt.tile);
        checkPlay(assets, attempt.session, move);
      } else attempt.step();
    }
    expect(attempt.verdict).toEqual({ is: 'solved' });
    expect(attempt.session.record.moves).toEqual(lesson.record.moves);
  });

  test('shows its solution to the end', async () => {
    const { attempt } = await begin('solution');
    lesson.record.moves.forEach(() => attempt.step());
    expect(attempt.verdict).toEqual({ is: 'solved' });
  });

  test.each(LANGUAGES)('can be read without scripts in %s', (language) => {
    const stills = [openingStill(lesson, language), solutionStill(lesson, language)];
    for (const { scene } of stills) checkScene(scene);
    const texts = [
      ...solutionSteps(lesson, language),
      ...stills.flatMap((each) => each.description),
    ];
    expect(texts.filter((text) => !SENTENCE.test(text))).toEqual([]);
  });
});
