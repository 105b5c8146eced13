/** Only `transform` and `opacity` are animated, which a browser can do without painting again. */
import type { Box, Piece, Point, Scene } from './scene.ts';

const EASE_OUT = 'cubic-bezier(0.33, 1, 0.68, 1)';
/** Where a tile is lowered from, and where a piece with no slot in the tray comes from. */
const ABOVE_TILE: Point = [18, -36];
const ABOVE_PIECE: Point = [0, -40];

function isMotionWanted(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

function arrivingFrom([x, y]: Point): Keyframe[] {
  return [
    { transform: `translate(${x}px, ${y}px)`, opacity: 0 },
    { opacity: 1, offset: 0.4 },
    { transform: 'none', opacity: 1 },
  ];
}

/** From the board's units to the pixels of a stage that shows `view`. */
function projection([x, y, width, height]: Box, stage: HTMLElement): DOMMatrix {
  const [across, down] = [stage.clientWidth, stage.clientHeight];
  return new DOMMatrix()
    .translate(across / 2, down / 2)
    .scale(Math.min(across / width, down / height))
    .translate(-x - width / 2, -y - height / 2);
}

/** Makes a wrapper, whose board now shows `view`, travel there from wherever it seemed to be. */
export function followView(): (wrapper: HTMLElement, view: Box, instant: boolean) => void {
  let shown: Box | undefined;
  let travel: Animation | undefined;
  return (wrapper, view, instant) => {
    const from = shown;
    shown = view;
    if (instant) return travel?.cancel();
    if (!from || String(from) === String(view) || !isMotionWanted() || !wrapper.clientHeight)
      return;
    const start = new DOMMatrix(getComputedStyle(wrapper).transform)
      .multiply(projection(from, wrapper))
      .multiply(projection(view, wrapper).inverse());
    travel?.cancel();
    travel = wrapper.animate(
      { transform: [String(start), 'none'] },
      { duration: 600, easing: EASE_OUT },
    );
  };
}

/** The way from a piece to its slot in the tray, in the board's units. */
function wayHome(board: SVGSVGElement, { home, at }: Piece): Point {
  const slot = board.closest('[data-table]')?.querySelector(`[data-slot="${home}"]`);
  const box = slot?.getBoundingClientRect();
  if (!box?.width) return ABOVE_PIECE;
  const { x, y } = new DOMPoint(box.x + 16, box.y + 16).matrixTransform(
    board.getScreenCTM()?.inverse(),
  );
  return [x - at[0], y - at[1]];
}

function dropTiles(board: SVGSVGElement, before: Scene, { tiles }: Scene): void {
  const had = new Set(before.tiles.map(({ href, at }) => href + at));
  const elements = board.querySelectorAll('.tile');
  tiles.forEach(({ href, at }, index) => {
    if (!had.has(href + at))
      elements[index]?.animate(arrivingFrom(ABOVE_TILE), { duration: 420, easing: EASE_OUT });
  });
}

type DrawnPieces = ReadonlyMap<string, { piece: Piece; element?: Element }>;

function movePieces(board: SVGSVGElement, before: DrawnPieces, now: DrawnPieces): void {
  const flight = { duration: 520, easing: EASE_OUT };
  for (const [key, { piece, element }] of now) {
    const from = before.get(key)?.piece.at;
    const body = element?.firstElementChild;
    if (!from) body?.animate(arrivingFrom(wayHome(board, piece)), flight);
    else if (String(from) !== String(piece.at)) {
      const shift = `translate(${from[0] - piece.at[0]}px, ${from[1] - piece.at[1]}px)`;
      body?.animate({ transform: [shift, 'none'] }, { ...flight, easing: 'ease-in-out' });
    }
  }
  for (const [key, { piece, element }] of before) {
    if (now.has(key) || !element) continue;
    // The scene no longer has the piece, so a copy makes the journey.
    const copy = element.cloneNode(true) as Element;
    const keyframes = arrivingFrom(wayHome(board, piece));
    const remove = (): void => copy.remove();
    copy.removeAttribute('data-piece');
    board.append(copy);
    copy.firstElementChild
      ?.animate(keyframes, { ...flight, direction: 'reverse' })
      .finished.then(remove, remove);
  }
}

/** Shows how each scene, once it is drawn, differs from the one before. */
export function followScene(): (board: SVGSVGElement, scene: Scene) => void {
  let shown: { scene: Scene; pieces: DrawnPieces } | undefined;
  return (board, scene) => {
    const elements = board.querySelectorAll('[data-piece]');
    const pieces = new Map(
      scene.pieces.map((piece, index) => [piece.key, { piece, element: elements[index] }]),
    );
    if (shown && isMotionWanted()) {
      movePieces(board, shown.pieces, pieces);
      dropTiles(board, shown.scene, scene);
    }
    shown = { scene, pieces };
  };
}
