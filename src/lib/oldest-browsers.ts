/**
 * The oldest browsers that GameBAR supports. The build compiles for them, `npm run check:browsers`
 * checks the code against them, and app/early/old-browser.ts tells older ones apart.
 */
export const OLDEST_BROWSERS = { chrome: 111, edge: 111, firefox: 121, safari: 16.4 } as const;
