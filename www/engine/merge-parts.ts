import type { Progress } from "./index.ts";

const bestFirst = (first: { score: number }, second: { score: number }): number =>
  second.score - first.score;

/** What the parts of a search have found together, from the latest report of each. */
export function mergeParts(
  parts: readonly (Progress | undefined)[],
  lineCount?: number | null,
): Progress | undefined {
  const reports = parts.filter((part) => part !== undefined);
  const ranking = reports.map(({ advice }) => advice).sort(bestFirst);
  const [best] = ranking;
  if (!best) return undefined;
  // A part that has not reported yet may have a quicker win, which its first step would find.
  if (reports.length < parts.length && best.mate !== 1) return undefined;

  const advice = { ...best, nodes: ranking.reduce((sum, { nodes }) => sum + nodes, 0) };
  if (lineCount) {
    const all = ranking.flatMap(({ lines = [] }) => lines).sort(bestFirst);
    const distinct = all.filter(
      (line) => line === all.find(({ action }) => action === line.action),
    );
    advice.lines = distinct.slice(0, lineCount);
  }
  const running = reports.filter(({ isFinished }) => !isFinished);
  const isWon = reports.some((part) => part.isFinished && (part.advice.mate ?? 0) > 0);
  return {
    advice,
    spent: Math.min(1, ...running.map(({ spent }) => spent)),
    isFinished: isWon || (running.length === 0 && reports.length === parts.length),
  };
}
