/** Each expansion's pictures, as files of their own that every page shares. */
const FILES = import.meta.glob<string>('@content/rules/*/pictures/**/*.svg', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** `file` is a path within the content. */
export function pictureAddress(file: string): string | undefined {
  return Object.entries(FILES).find(([path]) => path.endsWith(`/${file}`))?.[1];
}
