import type { ExpansionArt } from '../board/art/types.ts';
import { PIECES as mayorPieces } from './abbey-and-mayor/pieces.ts';
import { PIECES as abbotPieces } from './abbot/pieces.ts';
import { MARKS as covidMarks } from './covid-19/marks.ts';
import { PIECES as covidPieces } from './covid-19/pieces.ts';
import { MARKS as innsMarks } from './inns-and-cathedrals/marks.ts';
import { PIECES as innsPieces } from './inns-and-cathedrals/pieces.ts';
import { PIECES as phantomPieces } from './phantom/pieces.ts';
import { MARKS as plagueMarks } from './plague/marks.ts';
import { PIECES as plaguePieces } from './plague/pieces.ts';
import { MARKS as dragonMarks } from './princess-and-dragon/marks.ts';
import { PIECES as dragonPieces } from './princess-and-dragon/pieces.ts';
import { MARKS as riverMarks } from './river/marks.ts';
import { MARKS as towerMarks } from './tower/marks.ts';
import { PIECES as towerPieces } from './tower/pieces.ts';
import { MARKS as tradersMarks } from './traders-and-builders/marks.ts';
import { PIECES as tradersPieces } from './traders-and-builders/pieces.ts';

/** Each expansion's drawings. Build time only: a browser gets them as sprites. */
export const ART: Readonly<Record<string, Partial<ExpansionArt>>> = {
  'covid-19': { marks: covidMarks, pieces: covidPieces },
  plague: { marks: plagueMarks, pieces: plaguePieces },
  'river-2': { marks: riverMarks },
  abbot: { pieces: abbotPieces },
  'inns-and-cathedrals': { marks: innsMarks, pieces: innsPieces },
  'traders-and-builders': { marks: tradersMarks, pieces: tradersPieces },
  'princess-and-dragon': { marks: dragonMarks, pieces: dragonPieces },
  phantom: { pieces: phantomPieces },
  'abbey-and-mayor': { pieces: mayorPieces },
  tower: { marks: towerMarks, pieces: towerPieces },
};
