/** Deeper than any of our formats, and far too shallow to overflow a stack. */
export const MAX_JSON_DEPTH = 20;

/** Whether parsed JSON has objects or lists inside each other past `MAX_JSON_DEPTH`. */
export function isTooDeep(json: unknown, room = MAX_JSON_DEPTH): boolean {
  if (typeof json !== 'object' || json === null) return false;
  return room === 0 || Object.values(json).some((part) => isTooDeep(part, room - 1));
}
