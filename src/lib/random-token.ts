/** Letters and digits for a seed or an id. Unlike `randomUUID`, this also works over plain HTTP. */
export function randomToken(length: number): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join('');
}
