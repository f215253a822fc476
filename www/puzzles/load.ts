import { readPuzzles, type SetPuzzle } from "./puzzle.ts";
import carried from "./puzzles.jsonl?raw";

async function fetchText(): Promise<string> {
  const response = await fetch("puzzles.jsonl");
  if (!response.ok) throw new Error(String(response.status));
  return response.text();
}

/** The site has the puzzles as a file of their own, and the single file carries them inside. */
export async function loadPuzzles(): Promise<SetPuzzle[]> {
  return readPuzzles(import.meta.env.MODE === "site" ? await fetchText() : carried);
}
