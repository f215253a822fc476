/** A whole game on any rung of Starter, in which White lets Black's queen take a pawn and mate. */
export const SHORT_WIN = [
  ...["@d5", "@d4", "@e5", "@e4", "pass", "pass"],
  ...["c4+d4=K@c4", "c5+d5=K@c5", "pass", "c6+d6+e5+e6+f5+f6+g5+g6=Q@e5", "pass", "pass"],
  ...["e2-e3", "f7-f6", "c1-b1", "e8-h5", "g2-g4", "h5-g4", "b1-a1", "g4-d1"],
];
