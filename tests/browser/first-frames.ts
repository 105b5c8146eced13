/**
 * Has each page keep, in `window.seenFrames`, what every frame showed: when it was, whether it was
 * blank, and how far down the screen the address's target was, if it had been parsed.
 */
export const recordFrames = (page) =>
  page.addInitScript(() => {
    window.seenFrames = [];
    const record = (time) => {
      const target = document.getElementById(location.hash.slice(1));
      if (document.querySelector('h1'))
        window.seenFrames.push({
          time,
          isBlank: getComputedStyle(document.body).opacity === '0',
          isPageTop: scrollY === 0,
          top: target?.checkVisibility() ? target.getBoundingClientRect().top : undefined,
        });
      requestAnimationFrame(record);
    };
    requestAnimationFrame(record);
  });

export const nextFrames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** The frames that were not blank, once the page has had time to move if it is going to. */
export async function shownFrames(page) {
  await page.evaluate(() => document.fonts.ready);
  await nextFrames(page, 5);
  return page.evaluate(() => window.seenFrames.splice(0).filter(({ isBlank }) => !isBlank));
}
