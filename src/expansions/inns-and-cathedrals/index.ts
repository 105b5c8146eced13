export * from './in-game.ts';
export { NAMES } from './names.ts';
