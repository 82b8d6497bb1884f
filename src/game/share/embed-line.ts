import { escapeMarkup } from '#lib/escape-markup.ts';
import { SITE_ROOT } from '#lib/site-root.ts';
import { variantCodeIn } from '#runs/record/links.ts';

/** Those of the play page's parameters that the bare player takes. */
const PARAMETERS = ['mode', 'variant', 'level', 'seed'];
const ALLOWED = 'gamepad; fullscreen; autoplay; screen-wake-lock';

/** The `<iframe>` that plays, in the bare player, what a link to a game's page plays. */
export function embedLine(gameId: string, link: string, title: string): string {
  const { origin, searchParams, hash } = new URL(link);
  const url = new URL(`${SITE_ROOT}embed/${gameId}/`, origin);
  const kept = [...searchParams].filter(([name]) => PARAMETERS.includes(name));
  url.search = new URLSearchParams(kept).toString();
  const code = variantCodeIn(hash);
  if (code !== undefined) url.hash = `variant=${code}`;
  return (
    `<iframe src="${escapeMarkup(url.href)}" title="${escapeMarkup(title)}" ` +
    `width="640" height="640" style="max-width:100%;border:0" allow="${ALLOWED}"></iframe>`
  );
}
