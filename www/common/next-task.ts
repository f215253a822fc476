/** Lets the page draw and take input in the middle of long work. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
