/** Runs in the page: the addresses of the `<image>`s within an element that cannot be shown. */
export async function brokenImages(element) {
  const hrefs = [...element.querySelectorAll('image')].map((image) => image.getAttribute('href'));
  if (hrefs.length === 0) return ['there are no images'];
  const check = (src) =>
    Object.assign(new Image(), { src })
      .decode()
      .then(
        () => [],
        () => [src],
      );
  return (await Promise.all(hrefs.map(check))).flat();
}
