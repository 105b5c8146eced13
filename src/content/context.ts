import type { z } from 'zod';
import type { Text } from '../common/messages/translator.ts';
import type { Catalogue, Content, Language } from './model.ts';
import type { ContentReader } from './reader.ts';

/** What the readers of the other files need to know first. */
export interface LoadContext {
  readonly reader: ContentReader;
  readonly languages: readonly Language[];
  readonly messages: Content['messages'];
  readonly catalogue: Catalogue;
  readonly text: z.ZodType<Text>;
}
