import { escapeMarkup } from '#lib/escape-markup.ts';
import { CONTENTS_ID, LICENCES_ID, ROOT_ID, type ExportContents } from './contents';

/** Text that is safe inside its element, with the hash by which the page's policy allows it. */
export interface Inline {
  readonly text: string;
  readonly hash: string;
}

/** The build writes one piece for each game, and one for the player. */
export interface Piece {
  readonly script: Inline;
  /** The games that it has any code or data of. */
  readonly games: readonly string[];
}

export interface PlayerPiece extends Piece {
  readonly style: Inline;
  readonly licences: string;
}

/** In ASCII with no `<`, so that no text can end its element, or suffer when the file is saved again. */
function inlineJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[<\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** One HTML file that plays a variant. Its policy lets it make no request. */
export function exportedPage(
  player: PlayerPiece,
  game: Piece,
  title: string,
  contents: ExportContents,
): string {
  const policy = [
    `default-src 'none'`,
    `script-src '${game.script.hash}' '${player.script.hash}'`,
    `style-src '${player.style.hash}'`,
    'img-src data:',
    'font-src data:',
    `base-uri 'none'`,
    `form-action 'none'`,
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta name="description" content="${escapeMarkup(contents.variant.description)}">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<script type="application/json" id="${CONTENTS_ID}">${inlineJson(contents)}</script>
<style>${player.style.text}</style>
</head>
<body>
<div id="${ROOT_ID}">If the game does not start, this file is incomplete. Download it again.</div>
<noscript>This game needs JavaScript. Turn it on, or open the file in a browser.</noscript>
<pre id="${LICENCES_ID}" hidden>${escapeMarkup(player.licences)}</pre>
<script>${game.script.text}</script>
<script>${player.script.text}</script>
</body>
</html>
`;
}
