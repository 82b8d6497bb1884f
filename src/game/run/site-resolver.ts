import { accountOf } from '#account/user.ts';
import { userStore } from '#account/user-store.ts';
import { late } from '#lib/late.ts';
import type { Resolver } from './keeper';

const variants = late(() => import('#variants/address.ts'));
const looks = late(() => import('#variants/known-looks.ts'));
const levels = late(() => import('../levels/has-reached'));

/** A run on the site belongs to whoever is signed in. */
export const SITE_RESOLVER: Resolver = {
  owner() {
    const user = userStore.read();
    return { owner: accountOf(user?.email ?? ''), ownerName: user?.username };
  },
  openVariant: async (...args) => (await variants.load()).openNamedVariant(...args),
  hasReached: async (...args) => (await levels.load()).hasReached(...args),
  knownLooks: async (gameId) => (await looks.load()).knownLooks(gameId),
  firstUncleared: async (...args) => (await levels.load()).ownFirstUncleared(...args),
  rivals: late(() => import('./rival')),
};
