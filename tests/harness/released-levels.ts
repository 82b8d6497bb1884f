/**
 * A Vite setting that gives every game its released levels or words in place of the file that
 * designers edit, so that an edit fails no test. The build checks the edited file.
 */
export const RELEASED_LEVELS = {
  alias: [{ find: /^\.\/(levels|words)\.json$/, replacement: './released-$1.json' }],
};
