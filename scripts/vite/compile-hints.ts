import type { Plugin } from 'vite';

const HINT = '//# allFunctionsCalledOnLoad\n';

/** What opening a game runs for the first time. The engine and the games are rehearsed instead. */
const EAGER_CHUNKS = ['index', 'ui', 'play'];

/** Has Chromium compile these chunks as they arrive, off the main thread, and not at the click. */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // The hint has to come first, and Vite puts its preload list there late.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || !EAGER_CHUNKS.includes(file.name)) continue;
          file.code = HINT + file.code;
        }
      },
    },
  };
}
