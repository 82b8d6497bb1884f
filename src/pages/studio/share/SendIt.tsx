import { Download, Link2, Package, Play } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { EmbedButton } from '#game/share/EmbedButton.tsx';
import { useGame } from '#game/use-game.ts';
import { formatNumber } from '#lib/format-number.ts';
import { publicLink } from '#lib/public-link.ts';
import { MAX_LINK_LENGTH, SAFE_LINK_LENGTH } from '#runs/replay/limits.ts';
import { downloadVariant } from '#variants/file.ts';
import type { Variant } from '#variants/format.ts';
import { variantPath } from '#variants/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { useShare } from '#ui/share/use-share.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { exportGame } from './export-game';
import { useAttempt } from './use-attempt';

const hasImportedPictures = ({ look }: Variant): boolean =>
  Object.values(look?.pictures ?? {}).some(({ kind }) => kind === 'image');

/** The ways for a variant to leave: a link, an embed, or a file that plays by itself. */
export function SendIt({ draft: { variant }, editor, choices: { fixedSeed } }: Studio): ReactNode {
  const { game } = useGame();
  const [share, dialog] = useShare();
  const [attempt, feedback] = useAttempt(variant);
  const [isExporting, setExporting] = useState(false);
  const path = useMemo(() => variantPath(game, variant, fixedSeed), [game, variant, fixedSeed]);
  const link = publicLink(path);
  const name = variant.name || `${game.title}, tuned`;
  const needsFile = link.length > MAX_LINK_LENGTH && hasImportedPictures(variant);

  function startExport(): void {
    if (isExporting) return;
    setExporting(true);
    const terms = { designId: editor.designId, seed: fixedSeed };
    attempt(() => exportGame(game, variant, terms).finally(() => setExporting(false)));
  }

  return (
    <section className={panel.stack}>
      <h2>Send it</h2>
      {!needsFile && (
        <p className={panel.note}>
          Anyone with the link plays this variant{fixedSeed && ' on this seed'}, and has a best
          score of their own on it. Nothing is uploaded.
        </p>
      )}
      {link.length > SAFE_LINK_LENGTH && (
        <div className={panel.warning}>
          <p>
            {needsFile
              ? 'Your imported pictures are too large for a link, so send a file. Export game makes one that plays by itself. Save as File makes one that opens under My variants, in the library.'
              : `This link has ${formatNumber(link.length)} characters, and some chat apps cut links this long. A file is safer: it opens under My variants, in the library.`}
          </p>
          <Button icon={Download} onClick={() => downloadVariant(variant)}>
            Save as File
          </Button>
        </div>
      )}
      <div className={panel.pairs}>
        {!needsFile && (
          <Button icon={Link2} onClick={() => share({ title: 'Share link', subject: name, link })}>
            Share link
          </Button>
        )}
        <ButtonLink to={path} icon={Play}>
          Play the variant
        </ButtonLink>
        <Button icon={Package} aria-busy={isExporting} onClick={startExport}>
          Export game
        </Button>
        {!needsFile && <EmbedButton link={link} name={name} />}
      </div>
      {!needsFile && (
        <p className={panel.note}>Export game makes one HTML file that plays with no network.</p>
      )}
      {feedback}
      {dialog}
    </section>
  );
}
