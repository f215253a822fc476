// Paths are SVG path data in a 100 x 100 box, limited to absolute M, L, Q, C and Z. Every number
// is then half of a point, so a path can be moved or mirrored as plain text.

const pointPattern = /(-?[\d.]+) (-?[\d.]+)/g;

function mapPoints(path: string, map: (x: number, y: number) => [number, number]): string {
  return path.replace(pointPattern, (_, x: string, y: string) =>
    map(Number(x), Number(y))
      .map((value) => value.toFixed(2))
      .join(" "),
  );
}

export interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** Degrees clockwise. */
  turn?: number;
  flip?: boolean;
}

/** Flips, scales and turns about the top of the plinth (50, 78), then shifts by x and y. */
export function placePath(path: string, placement: Placement): string {
  const { x = 0, y = 0, scale = 1, turn = 0, flip = false } = placement;
  const cos = Math.cos((turn * Math.PI) / 180) * scale;
  const sin = Math.sin((turn * Math.PI) / 180) * scale;
  return mapPoints(path, (pointX, pointY) => {
    const across = flip ? 50 - pointX : pointX - 50;
    const down = pointY - 78;
    return [50 + x + across * cos - down * sin, 78 + y + across * sin + down * cos];
  });
}

/** A path and its mirror image. */
export function paired(path: string): string {
  return path + placePath(path, { flip: true });
}

/** Closes the left half of an outline with its mirror image, as a lathe would. */
export function withMirrorImage(half: string): string {
  const points = placePath(half, { flip: true }).match(pointPattern) ?? [];
  const commands = half.match(/[LQC][^LQC]+/g) ?? [];
  let back = `L${points.pop()}`;
  for (const command of commands.reverse()) {
    const count = command.match(pointPattern)?.length ?? 0;
    back += command.charAt(0) + points.splice(-count).reverse().join(" ");
  }
  return `${half}${back}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const unit = "M0 -1C.55 -1 1 -.55 1 0C1 .55 .55 1 0 1C-.55 1 -1 .55 -1 0C-1 -.55 -.55 -1 0 -1Z";
  return mapPoints(unit, (across, down) => [x + across * radius, y + down * radius]);
}

/** A centred horizontal bar with round ends. */
export function bar(top: number, height: number, halfWidth: number): string {
  const left = 50 - halfWidth;
  const start = left + height / 2;
  const bulge = left - height / 6;
  const bottom = top + height;
  return withMirrorImage(`M${start} ${top}C${bulge} ${top} ${bulge} ${bottom} ${start} ${bottom}`);
}

/** The wazir's mark, to be stroked. */
export function plus(x: number, y: number, arm: number): string {
  return `M${x - arm} ${y}L${x + arm} ${y}M${x} ${y - arm}L${x} ${y + arm}`;
}

/** The ferz's mark, to be stroked. */
export function saltire(x: number, y: number, arm: number): string {
  const reach = arm * 0.78;
  const left = x - reach;
  const right = x + reach;
  const top = y - reach;
  const bottom = y + reach;
  return `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`;
}
