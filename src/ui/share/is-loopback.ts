/** Whether an address names this computer, and so means nothing on another device. */
export function isLoopback(link: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/.test(new URL(link).hostname);
}
