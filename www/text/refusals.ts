// What the page says of an error.

export function messageOf(error: unknown): string {
  const { message = String(error) } = Object(error);
  return message;
}
