import { FlaskConical, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { GameEntry } from '#kit/contract/entry.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { accountOf } from '#account/user.ts';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { continueTarget } from '#runs/record/address.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { useSavedRuns } from '#runs/saves/use-saved-runs.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import styles from './ComingSoon.module.css';
import { describeSave } from '#game/menu/ContinueOffers.tsx';
import { PlayLayout } from '#game/layout/PlayLayout.tsx';

function ContinueLink({ game, save }: { game: GameEntry; save: SavedRun }): ReactNode {
  return (
    <ButtonLink
      {...continueTarget(game, save.record)}
      variant="primary"
      size="large"
      icon={History}
      aria-describedby="saved-preview"
    >
      Continue
    </ButtonLink>
  );
}

export function ComingSoon({ game }: { game: GameEntry }): ReactNode {
  usePageTitle(game.title);
  const { search, hash } = useLocation();
  const preview = new URLSearchParams(search);
  preview.set('preview', '1');
  const saves = useSavedRuns(accountOf(useAuth().user?.email ?? ''));
  // A link that asks for a run of its own is not led away from it.
  const save = search || hash ? undefined : saves.find(({ record }) => record.gameId === game.id);
  return (
    <PlayLayout game={game}>
      <div className={`needs-no-saved-run ${styles.soon}`}>
        <Thumbnail game={game} loading="eager" />
        <h2>Coming Soon!</h2>
        <p>This game is under development</p>
        <div className={styles.actions}>
          {save && <ContinueLink game={game} save={save} />}
          <ButtonLink
            to={{ search: preview.toString(), hash }}
            variant={save ? 'secondary' : 'primary'}
            size="large"
            icon={FlaskConical}
          >
            Play the preview
          </ButtonLink>
        </div>
        {save && <p id="saved-preview">{describeSave(save)}</p>}
      </div>
    </PlayLayout>
  );
}
