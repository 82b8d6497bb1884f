// The entry of /embed/{id}.
import { findGame } from '#lib/games.ts';
import { late } from '#lib/late.ts';
import { routeOf, unescapeAddress } from '#lib/root-markup.ts';
import { SITE_ROOT } from '#lib/site-root.ts';
import { variantCodeIn } from '#runs/record/links.ts';
import { mountPlayer } from './mount-player';
import styles from './PlayerScreen.module.css';

const variants = late(() => import('#variants/address.ts'));

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

const asked = location.pathname.slice(SITE_ROOT.length) + location.search + location.hash;
const { pathname, search, searchParams, hash } = new URL(unescapeAddress(asked), location.origin);
const game = findGame(routeOf(pathname).split('/')[2]);
const named = { code: variantCodeIn(hash), slug: searchParams.get('variant') ?? undefined };

if (!game) {
  const message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.className = styles.missing ?? '';
  message.textContent = 'This arcade does not have that game.';
  root.append(message);
} else if (named.code === undefined && !named.slug) {
  mountPlayer(root, { game, search });
} else {
  // Beside the engine, and not after it. A failure is reported when the variant is opened.
  variants.load().catch(() => {});
  mountPlayer(root, {
    game,
    search,
    variant: async (playable, mode) =>
      (await variants.load()).openNamedVariant(game, playable, mode, named),
  });
}

// A frame is not loaded again for an address that differs only in its variant.
window.addEventListener('hashchange', () => location.reload());
