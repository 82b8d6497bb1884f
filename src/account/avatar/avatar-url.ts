const SERVICE = 'https://api.dicebear.com/9.x/thumbs/svg';

/** Where the public service has this picture. It is only ever stored: the page draws its own. */
export function avatarUrl(seed: string, traits: Readonly<Record<string, string>> = {}): string {
  return `${SERVICE}?${new URLSearchParams({ seed, ...traits })}`;
}
