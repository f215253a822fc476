export const FILES = "abcdefghijklmnopqrs";

/** File and rank, both counted from 0. */
export function coordinates(square: string): [file: number, rank: number] {
  return [FILES.indexOf(square.charAt(0)), Number(square.slice(1)) - 1];
}

export function squareAt(file: number, rank: number): string {
  return `${FILES.charAt(file)}${rank + 1}`;
}

/** Sorts by file, and then by rank. */
export function compareSquares(first: string, second: string): number {
  const [x1, y1] = coordinates(first);
  const [x2, y2] = coordinates(second);
  return x1 - x2 || y1 - y2;
}

/** How many king's steps apart two squares are. */
export function stepsBetween(first: string, second: string): number {
  const [x1, y1] = coordinates(first);
  const [x2, y2] = coordinates(second);
  return Math.max(Math.abs(x1 - x2), Math.abs(y1 - y2));
}

export function areNeighbours(first: string, second: string): boolean {
  return stepsBetween(first, second) === 1;
}

/** A text with each square in it moved. One that would leave every board becomes "?". */
export function renameSquares(
  text: string,
  move: (file: number, rank: number) => [number, number],
): string {
  return text.replace(/[a-s]\d+/g, (square) => {
    const [file, rank] = move(...coordinates(square));
    return Math.min(file, rank) < 0 ? "?" : squareAt(file, rank);
  });
}
