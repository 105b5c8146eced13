import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { tileImages } from '../board/art/tiles/index.ts';
import { tileSets } from '../content/sprites.ts';

const COLUMNS = 12;
const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [108, 120, 8];

const [out] = process.argv.slice(2);
if (!out) {
  console.error('Name the file to write: npm run tile-sheet -- OUT.svg');
  process.exit(2);
}

const cells = tileSets()
  .flatMap(({ layouts, marks }) => layouts.map((layout) => ({ layout, marks })))
  .map(({ layout, marks }, index) => {
    const x = MARGIN + (index % COLUMNS) * CELL_WIDTH;
    const y = MARGIN + Math.floor(index / COLUMNS) * CELL_HEIGHT;
    const caption = `<text x="${x + 50}" y="${y + 111}">${layout.id}</text>`;
    // Each image's ids must differ from the others' in one document.
    const tile = tileImages(layout, marks)[0]?.replace(/ id="|href="#/g, `$&t${index}-`);
    return `<g transform="translate(${x} ${y})">${tile}</g>${caption}`;
  });
const width = MARGIN + COLUMNS * CELL_WIDTH;
const height = MARGIN + Math.ceil(cells.length / COLUMNS) * CELL_HEIGHT;

writeFileSync(
  // npm runs a script from the project's root, and says where it was called from.
  resolve(process.env['INIT_CWD'] ?? '.', out),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-size="8" text-anchor="middle">
<rect width="${width}" height="${height}" fill="#f6efe0"/>
${cells.join('\n')}
</svg>
`,
);
