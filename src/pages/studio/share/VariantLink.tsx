import { Download, Link2, Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { EmbedButton } from '#game/share/EmbedButton.tsx';
import { useGame } from '#game/use-game.ts';
import { formatNumber } from '#lib/format-number.ts';
import { publicLink } from '#lib/public-link.ts';
import { MAX_LINK_LENGTH, SAFE_LINK_LENGTH } from '#runs/replay/limits.ts';
import { downloadVariant } from '#variants/file.ts';
import { variantPath } from '#variants/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { useShare } from '#ui/share/use-share.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';

/** Imported pictures may be in the look, or on a deck's cards. */
const hasImportedPictures = (variant: unknown): boolean =>
  JSON.stringify(variant).includes('"kind":"image"');

export function VariantLink({ draft: { variant }, choices: { fixedSeed } }: Studio): ReactNode {
  const { game } = useGame();
  const [share, dialog] = useShare();
  const path = useMemo(() => variantPath(game, variant, fixedSeed), [game, variant, fixedSeed]);
  const link = publicLink(path);
  const name = variant.name || `${game.title}, tuned`;
  const needsFile = link.length > MAX_LINK_LENGTH && hasImportedPictures(variant);

  return (
    <section className={panel.stack}>
      <h2>Send it</h2>
      {needsFile ? (
        <div className={panel.warning}>
          <p>
            Your imported pictures are too large for a link, so send a file. Export game makes one
            that plays by itself. Save as File makes one that opens under My variants, in the
            library.
          </p>
          <Button icon={Download} onClick={() => downloadVariant(variant)}>
            Save as File
          </Button>
        </div>
      ) : (
        <p className={panel.note}>
          Anyone with the link plays this variant{fixedSeed && ' on this seed'}, and has a best
          score of their own on it. Nothing is uploaded.
        </p>
      )}
      <div className={panel.wrap}>
        {!needsFile && (
          <Button
            icon={Link2}
            className={panel.grow}
            onClick={() => share({ title: 'Share link', subject: name, link })}
          >
            Share link
          </Button>
        )}
        <ButtonLink to={path} icon={Play} className={panel.grow}>
          Play the variant
        </ButtonLink>
      </div>
      {!needsFile && link.length > SAFE_LINK_LENGTH && (
        <div className={panel.warning}>
          <p>
            This link has {formatNumber(link.length)} characters, and some chat apps cut links this
            long. A file is safer: it opens under My variants, in the library.
          </p>
          <Button icon={Download} onClick={() => downloadVariant(variant)}>
            Save as File
          </Button>
        </div>
      )}
      <div className={panel.wrap}>
        {!needsFile && <EmbedButton link={link} name={name} className={panel.grow} />}
      </div>
      {dialog}
    </section>
  );
}
