import { useAtomValue } from 'jotai';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAuth } from '#account/AuthProvider.tsx';
import { allGameStats } from '#account/progress/derive.ts';
import { useProgress } from '#account/use-progress.ts';
import { accountOf, type User } from '#account/user.ts';
import { FavouriteMark } from '#catalogue/GameCard.tsx';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { favouritesAtom } from '#device/device-store.ts';
import { AllSaves } from '#game/menu/AllSaves.tsx';
import { lastPlayedStore } from '#runs/record/last-played.ts';
import { useSavedRuns } from '#runs/saves/use-saved-runs.ts';
import { ownTitleOf } from '#variants/variant.ts';
import styles from './JumpBackIn.module.css';
import { shortcutsFrom, type Shortcut } from './shortcuts';
import { VariantArt } from './VariantArt';

function Tile({ shortcut }: { shortcut: Shortcut }): ReactNode {
  const { game, mode, variant, link, label, progress } = shortcut;
  const ownTitle = ownTitleOf(variant);
  return (
    <Link {...link} className={styles.tile}>
      <h3 dir="auto">{ownTitle ?? game.title}</h3>
      <p>{label}</p>
      {progress && <p>{progress}</p>}
      <div className={styles.art}>
        {variant && (ownTitle || !variant.shipped) ? (
          <VariantArt {...{ game, mode, variant }} />
        ) : (
          <Thumbnail game={game} mode={mode} />
        )}
        {progress && (
          <span className={styles.unfinished}>
            <History size={14} />
            Continue
          </span>
        )}
        <FavouriteMark gameId={game.id} />
      </div>
    </Link>
  );
}

function Row({ owner, recorded }: { owner: string; recorded: readonly string[] }): ReactNode {
  const saves = useSavedRuns(owner);
  const played = useAtomValue(lastPlayedStore.atom).games.filter((entry) => entry.owner === owner);
  const favourites = useAtomValue(favouritesAtom).toReversed();
  const shortcuts = shortcutsFrom({ saves, played, recorded, favourites });
  if (shortcuts.length === 0) return null;
  return (
    <section aria-labelledby="jump-back-in-title">
      <h2 id="jump-back-in-title">Jump back in</h2>
      <ul className={styles.row}>
        {shortcuts.map((shortcut) => (
          <li key={shortcut.key}>
            <Tile shortcut={shortcut} />
          </li>
        ))}
      </ul>
      <AllSaves isOffered={saves.length > 0} />
    </section>
  );
}

function AccountRow({ user }: { user: User }): ReactNode {
  const recorded = allGameStats(useProgress(user)).map(({ gameId }) => gameId);
  return <Row owner={accountOf(user.email)} recorded={recorded} />;
}

/** The way back to what the player has been playing, if there is anything. */
export function JumpBackIn(): ReactNode {
  const { user } = useAuth();
  return user ? <AccountRow user={user} /> : <Row owner="" recorded={[]} />;
}
