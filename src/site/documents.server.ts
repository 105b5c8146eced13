/** Turns the written pages of `content/` into what a layout needs. */
import type { MDXInstance } from 'astro';
import type { Document, Translations } from '../content/model.ts';

export interface Heading {
  readonly id: string;
  readonly text: string;
  readonly depth: number;
  /** Only if it is not the page's. */
  readonly language?: string;
}

type Compiled = MDXInstance<Record<string, unknown>>;

export interface OpenDocument extends Pick<Document, 'title' | 'description'> {
  readonly Content: Compiled['Content'];
  readonly outline: readonly Heading[];
  /** The text's language, if a draft language has had to borrow it. */
  readonly borrowed?: string;
}

const COMPILED = import.meta.glob<Compiled>('@content/**/*.mdx');

export async function openDocument(
  translations: Translations,
  lang: string,
): Promise<OpenDocument> {
  const document = translations[lang];
  const load = Object.entries(COMPILED).find(([path]) => path.endsWith(`/${document?.file}`))?.[1];
  if (!document || !load) throw new Error(`This page has no text in "${lang}".`);
  const { title, description, items, language } = document;
  const borrowed = language === lang ? undefined : language;
  const outline = items
    .filter(({ tag }) => tag === 'h2' || tag === 'h3')
    .map(({ id, text, tag }) => ({ id, text, depth: Number(tag[1]), language: borrowed }));
  return { title, description, outline, borrowed, Content: (await load()).Content };
}
