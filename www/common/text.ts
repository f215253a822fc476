import { refusalData } from "./refusal.mjs";

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const LIST = new Intl.ListFormat("en-GB");

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

export function messageOf(error: unknown): string {
  return refusalData(error).message;
}
