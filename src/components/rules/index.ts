import Example from '../examples/Example.astro';
import Pieces from '../examples/Pieces.astro';
import Interactions from '../selection/Interactions.astro';
import Table from '../selection/Table.astro';
import Entry from './Entry.astro';
import Link from './Link.astro';
import Notice from './Notice.astro';
import Rulings from './Rulings.astro';

/** What an editor may write in a rulebook without importing it. */
export const MDX_COMPONENTS = {
  a: Link,
  // The content already knows which of the three an id is.
  Rule: Entry,
  Note: Entry,
  Question: Entry,
  Rulings,
  Notice,
  Example,
  Pieces,
  Table,
  Interactions,
};
