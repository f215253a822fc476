/** Each worker has tables of its own, and one more gains little. */
const MAX_WORKERS = 4;

/** How many workers may search at once. Of more than two cores, one is left to the page. */
export function workerCount(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(cores > 2 ? cores - 1 : cores, MAX_WORKERS);
}
