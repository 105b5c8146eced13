/** The shading that all figures, tokens and cards share, lit from the upper left. */

export const INK = '#3b2a1a';
export const PAPER = '#fffaee';

/** Turns an upright outline on to its back. */
export const LYING = 'matrix(.1 -.8 1.08 0 0 0)';

/** A filled shape with an ink outline. */
export function inked(outline: string, fill: string, width = 0.8): string {
  return `<path d="${outline}" fill="${fill}" stroke="${INK}" stroke-width="${width}" stroke-linejoin="round"/>`;
}

/** A pen stroke. */
export function line(path: string, colour = INK, width = 0.8, opacity = 1): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

/** The outline of a circle, to use where a path is needed. */
export function disc(radius: number, x = 0, y = 0): string {
  return `M${x} ${y}m${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

function groundShadow(x: number, y: number, rx: number, ry: number): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="#1d1208" opacity=".3"/>`;
}

export interface Cut {
  /** The face towards the reader. */
  readonly outline: string;
  /** Where the light catches the face's edges. */
  readonly glints?: string;
  /** The player's colour, unless given. */
  readonly fill?: string;
  /** How far the far face lies from the near one. */
  readonly depth?: readonly [x: number, y: number];
  /** A transform for the face, which leaves the thickness and the light as they are. */
  readonly pose?: string;
}

/** A shape sawn from a plank: a light halo, the shaded side, then the painted face. */
function wooden(cut: Cut): string {
  const { outline, glints, fill = 'currentColor', depth = [2, -1.3], pose = '' } = cut;
  const slice = (part: number): string =>
    `<path d="${outline}" transform="translate(${depth[0] * part} ${depth[1] * part})${pose}"/>`;
  const face = slice(0);
  const block = slice(1) + slice(0.75) + slice(0.5) + slice(0.25) + face;
  return (
    `<g stroke-linejoin="round">` +
    `<g stroke="${PAPER}" stroke-width="3.8">${block}</g>` +
    `<g stroke="${INK}" stroke-width="2">${block}</g>` +
    `<g fill="${fill}">${block}</g>` +
    `<g fill="#1d1208" opacity=".38">${block}</g>` +
    `<g fill="${fill}" stroke="${INK}" stroke-width=".7">${face}</g>` +
    (glints ? `<g transform="translate(0)${pose}">${line(glints, '#fff', 1.1, 0.55)}</g>` : '') +
    `</g>`
  );
}

/** A figure on its feet, which are `foot` below the origin and reach `reach` to either side. */
export function standing(cut: Cut, foot = 14, reach = 13): string {
  return groundShadow(3, foot + 0.4, reach + 4.5, 3.8) + wooden(cut);
}

/** A figure on its back, head to the left: foreshortened, with its thickness underneath. */
export function lying(cut: Cut): string {
  return groundShadow(2, 5.5, 19.5, 10) + wooden({ ...cut, pose: LYING, depth: [0.6, 3] });
}

/** A cardboard token lying flat. */
export function token(outline: string, fill: string): string {
  return (
    `<path d="${outline}" transform="translate(3 4.2)" fill="#1d1208" opacity=".3"/>` +
    wooden({ outline, fill, depth: [0.3, 1.3] })
  );
}

export function scaled(factor: number, svg: string): string {
  return `<g transform="scale(${factor})">${svg}</g>`;
}
