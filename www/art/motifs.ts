// The parts that the kinds share. Each stands for one element of a move.

import { bar, circle, paired, plus, saltire, withMirrorImage } from "./geometry.ts";
import { type Drawing, fine, inlay, type Layer, line, solid } from "./layers.ts";
import type { Accent, Material } from "./palette.ts";

export const plinth: Drawing = [
  solid(bar(77, 7, 24)),
  solid(withMirrorImage("M29 84C23 84 21 87 21 91Q21 93 23 93")),
];

/** A stem from the plinth up to a collar whose top is at `top`. */
export function stem(top: number): Drawing {
  return [
    solid(withMirrorImage(`M41 ${top}C41 ${top + 13} 38 72 30 78`)),
    solid(bar(top, 6, 18)),
    ...plinth,
  ];
}

/** The orthogonal jump. It takes the place of the plinth. */
export const wheels: Drawing = [
  solid(withMirrorImage("M18 74Q15 74 15 77L15 82Q15 85 18 85")),
  ...[30, 70].flatMap((x) => [
    solid(circle(x, 83, 11), "orthogonal"),
    fine(line(circle(x, 83, 7.2), 1.3, "body")),
    fine(line(plus(x, 83, 7), 1.3, "body")),
    inlay(circle(x, 83, 2.8), "body"),
  ]),
];

/** The diagonal jump, seen from the front. */
export const tusks: Drawing = [
  solid(paired("M41 51C32 58 21 57 12 47C13 63 31 70 44 58Z"), "ivory"),
];

export function orthogonalStep(x: number, y: number, arm: number, material?: Material): Layer {
  return line(plus(x, y, arm), 2.5 + arm * 0.38, material ?? "orthogonal");
}

export function diagonalStep(x: number, y: number, arm: number, material?: Material): Layer {
  return line(saltire(x, y, arm), 2 + arm * 0.34, material ?? "diagonal");
}

export function anyStep(x: number, y: number, arm: number, material: Material): Layer {
  return line(plus(x, y, arm) + saltire(x, y, arm * 0.9), arm * 0.33, material);
}

/** Three squares of a limited slide: a band with three studs. */
export function rangeBand(y: number, height: number, accent: Accent): Drawing {
  const studs = [41, 50, 59].map((x) => circle(x, y, height * 0.23)).join("");
  return [inlay(bar(y - height / 2, height, 45), accent), fine(inlay(studs, "body"))];
}

/** The bend: the second leg may change direction. */
export function zigzag(y: number, accent: Accent): Layer {
  const corners = [20, 30, 40, 50, 60, 70, 80].map((x, i) => `${x} ${y + (i % 2 ? -4 : 4)}`);
  return line(`M${corners.join("L")}`, 5, accent);
}

/** Three merlons, 54 wide and 20 high, standing on `bottom`. */
export function battlement(bottom: number, material?: Material): Layer {
  const top = bottom - 20;
  const notch = top + 8;
  return solid(
    withMirrorImage(
      `M44.5 ${top}L44.5 ${notch}L36 ${notch}L36 ${top}L25 ${top}L26 ${bottom - 5}L31 ${bottom}`,
    ),
    material,
  );
}

/** The bishop's head, standing on y = 56. */
export function mitre(material: Material = "body"): Drawing {
  return [
    solid(circle(50, 11, 4.6), material),
    solid(withMirrorImage("M50 15C41 22 32 32 32 42C32 49 36 53 41 56"), material),
    line("M63 23L51 39", 4.2, material === "body" ? "detail" : "body"),
  ];
}

/** The queen's head, standing on y = 52. */
export function coronet(material: Material = "body"): Drawing {
  return [
    solid(withMirrorImage("M50 13L43 34L33 16L32 36L17 25C25 36 34 44 37 52"), material),
    solid(circle(50, 10, 4.4) + paired(circle(32, 14, 4) + circle(16, 23, 4)), "ivory"),
  ];
}
