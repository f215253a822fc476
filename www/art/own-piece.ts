// An own piece: a bust that tells its move, on a pedestal that bears its code.

import { busts } from "./busts.ts";
import { accentOf, areBalanced, type Emblem, lengthOf, type Spoke } from "./emblem.ts";
import { bar, circle, paired, plus, withMirrorImage } from "./geometry.ts";
import { type Drawing, fine, inlay, line, place, solid } from "./layers.ts";
import { lettering } from "./lettering.ts";
import { battlement, coronet, mitre, rangeBand } from "./motifs.ts";
import type { Accent, Material } from "./palette.ts";

/** How far a bust is raised: from the plinth of a built-in kind up to the pedestal. */
const LIFT = -23;

const crescent = "M66 5C86 4 98 24 91 41C87 50 78 55 68 53C83 44 85 19 66 5Z";
const tusks = solid(paired("M24 66C10 64 3 52 5 34C10 46 16 52 26 54Z"), "ivory");
const wheels: Drawing = [15, 85].flatMap((x) => [
  solid(circle(x, 83, 11), "orthogonal"),
  fine(line(circle(x, 83, 7.2) + plus(x, 83, 7), 1.3, "body")),
]);
const arrow = withMirrorImage("M50 61L36 78L44.5 78L44.5 93");

function pedestal(code: string, accent: Accent): Drawing {
  return [
    solid(withMirrorImage("M23 54Q18 54 18 59L18 85C15 86 14 89 14 92Q14 94 16 94")),
    line(lettering(code, 62), 6.2, accent),
  ];
}

/** The top of a rook, a bishop or a queen, standing on y = 78. */
function slider(lines: Accent, isShort: boolean, material: Material): Drawing {
  const neck = [
    solid(withMirrorImage("M36 44L32 78")),
    ...(isShort ? rangeBand(68, 12, lines) : []),
  ];
  if (lines === "orthogonal")
    return [...neck, ...place([battlement(50, material)], { scale: 1.2 })];
  const top = lines === "diagonal" ? mitre(material) : place(coronet(material), { y: 4 });
  return [...neck, ...top, solid(bar(54, 6, 20))];
}

/** A disc with a stroke for each step and a stud for each jump. Slight ones do not capture. */
function rose(spokes: readonly Spoke[], x: number, y: number, radius: number): Drawing {
  const hasJumps = spokes.some(({ to }) => lengthOf(to) > 1);
  // Strokes to one side alone would look like an arrow that points the other way.
  const isEven = areBalanced(spokes.map(({ to }) => to));
  const marks = spokes.map(({ to, captures }) => {
    const at = (share: number): [number, number] => {
      const scale = (share * radius) / Math.hypot(...to);
      return [x + to[0] * scale, y - to[1] * scale];
    };
    const accent = accentOf([to]);
    const width = radius * (captures ? 0.25 : 0.13);
    if (lengthOf(to) > 1)
      return inlay(circle(...at(0.38 + 0.16 * lengthOf(to)), width * 0.62), accent);
    if (!isEven)
      return inlay(circle(...at(hasJumps ? 0.4 : 0.62), width * (hasJumps ? 0.55 : 0.8)), accent);
    const end = at(hasJumps ? 0.36 : 0.68).map((value) => value.toFixed(2));
    return line(`M${x} ${y}L${end.join(" ")}`, width, accent);
  });
  const hub = isEven ? [] : [line(circle(x, y, radius * 0.14), radius * 0.07)];
  return [solid(circle(x, y, radius)), ...marks, ...hub];
}

function head(emblem: Emblem, spokes: readonly Spoke[]): Drawing {
  const { bust, slides, hasShortSlides, accent } = emblem;
  const top = (material: Material): Drawing =>
    slides ? slider(slides, hasShortSlides, material) : [];
  if (bust && slides) {
    return [
      ...place(top(slides), { scale: 0.68, x: 16, y: LIFT }),
      ...place(busts[bust](accent), { scale: 0.6, x: -13, y: LIFT }),
    ];
  }
  if (!bust && !slides) return rose(spokes, emblem.heading === undefined ? 50 : 42, 30, 25);
  return place(bust ? busts[bust](accent) : top("body"), { scale: 0.7, y: LIFT });
}

/** With `facesDown`, whatever shows a direction is turned half a circle, as the move is. */
export function ownPiece(code: string, emblem: Emblem, facesDown: boolean): Drawing {
  const { bust, slides, heading, accent } = emblem;
  const sign = facesDown ? -1 : 1;
  const spokes = emblem.spokes.map(
    ({ to, captures }): Spoke => ({ to: [sign * to[0], sign * to[1]], captures }),
  );
  const steps = spokes.filter(({ to }) => lengthOf(to) === 1);
  const badge = (): Drawing => {
    if (heading !== undefined) {
      return place([solid(arrow, accent)], {
        turn: heading + (facesDown ? 180 : 0),
        x: 30,
        y: -41,
      });
    }
    // A rose for a head shows the steps already, and a griffon's are its first leg.
    const hidesSteps = bust ? bust !== "griffon" : slides !== undefined;
    return hidesSteps && steps.length > 0 ? rose(steps, 80, 41, 14) : [];
  };
  return [
    ...(emblem.rides ? [solid(crescent, accent)] : []),
    ...(emblem.tusks ? [tusks] : []),
    ...head(emblem, spokes),
    ...(emblem.wheels ? wheels : []),
    ...pedestal(code, accent),
    ...badge(),
  ];
}
