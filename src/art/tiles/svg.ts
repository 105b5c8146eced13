import type { Point } from '../types.ts';
import { nth, type Curve } from './plane.ts';
import type { Shape } from './shapes.ts';

/** Numbers in as few characters as path data allows. */
function figures(values: readonly number[]): string {
  return values
    .map((value) => String(Math.round(value * 10) / 10 + 0).replace(/^(-?)0\./, '$1.'))
    .join(' ')
    .replaceAll(' -', '-');
}

function snapped(line: readonly Point[], grain: number): Point[] {
  return line.map(([x, y]) => [Math.round(x / grain) * grain, Math.round(y / grain) * grain]);
}

/** Relative steps are short, and repeat wherever a shape does, so they compress well. */
function step(from: Point, to: Point): number[] {
  return [to[0] - from[0], to[1] - from[1]];
}

export function lineData(line: readonly Point[], grain = 0.1): string {
  const corners = snapped(line, grain);
  const steps = corners.slice(1).flatMap((corner, i) => step(nth(corners, i), corner));
  return `M${figures(nth(corners, 0))}l${figures(steps)}`;
}

export function shapeData(shape: Shape): string {
  return shape.map((ring) => `${lineData(ring)}z`).join('');
}

export function curveData(curve: Curve, grain = 1): string {
  const controls = snapped(curve, grain);
  const steps = controls.slice(1).flatMap((to, i) => step(nth(controls, i - (i % 3)), to));
  return `M${figures(nth(controls, 0))}c${figures(steps)}`;
}

/** Repeats relative path data, which must end where it began, at each of the points. */
export function stampData(stamp: string, places: readonly Point[], grain = 0.5): string {
  return snapped(places, grain)
    .map((at, i, all) => (i ? `m${figures(step(nth(all, i - 1), at))}` : `M${figures(at)}`) + stamp)
    .join('');
}

export function ovalData([x, y]: Point, rx: number, ry = rx): string {
  const half = (dx: number): string => `a${figures([rx, ry, 0, 1, 0, dx, 0])}`;
  return `M${figures([x - rx, y])}${half(2 * rx)}${half(-2 * rx)}z`;
}

export const INK = '#4b2f1e';

/** What every drawing inherits: a fine, warm, dark line. */
export const PEN = `stroke="${INK}" stroke-width=".6" stroke-linejoin="round" stroke-linecap="round"`;

export function outlined(fill: string, data: string): string {
  return `<path fill="${fill}" d="${data}"/>`;
}

export function flat(fill: string, data: string): string {
  return `<path stroke="none" fill="${fill}" d="${data}"/>`;
}

/** Shaded faces and cast shadows alike: one translucent wash, laid over whatever is there. */
export function shade(data: string): string {
  return flat('#38203044', data);
}

export function stroked(colour: string, width: number, data: string): string {
  return `<path fill="none" stroke="${colour}" stroke-width="${figures([width])}" d="${data}"/>`;
}

export function use(id: string, at?: Point): string {
  const place = at ? ` x="${Math.round(at[0])}" y="${Math.round(at[1])}"` : '';
  return `<use href="#${id}"${place}/>`;
}

export function shifted([x, y]: Point, markup: string, scale = 1): string {
  const scaling = scale === 1 ? '' : `scale(${scale})`;
  return `<g transform="translate(${figures([x, y])})${scaling}">${markup}</g>`;
}
