/** The catalogue's pictures, as files of their own that every page shares. Build time only. */
const FILES = import.meta.glob<string>('@content/catalogue/pictures/*/*.svg', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

export function pictureAddress(kind: string, id: string): string | undefined {
  return Object.entries(FILES).find(([path]) => path.endsWith(`/${kind}/${id}.svg`))?.[1];
}
