import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { GameEntry } from '../../../scenes/kit/contract/entry';
import { Thumbnail } from '../../catalogue/Thumbnail';
import { ButtonLink } from '../../ui/Button';
import styles from './ComingSoon.module.css';
import { PlayLayout } from '../../game/layout/PlayLayout';

export function ComingSoon({ game }: { game: GameEntry }): ReactNode {
  const { search, hash } = useLocation();
  const preview = new URLSearchParams(search);
  preview.set('preview', '1');
  return (
    <PlayLayout game={game}>
      <div className={styles.soon}>
        <Thumbnail game={game} loading="eager" />
        <h2>Coming Soon!</h2>
        <p>This game is under development</p>
        <ButtonLink
          to={{ search: preview.toString(), hash }}
          variant="primary"
          size="large"
          icon={FlaskConical}
        >
          Play the preview
        </ButtonLink>
      </div>
    </PlayLayout>
  );
}
