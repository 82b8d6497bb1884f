import { Download, Link2, Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import { SAFE_LINK_LENGTH } from '#runs/replay/limits.ts';
import { downloadVariant } from '#variants/file.ts';
import { variantPath } from '#variants/link.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { useShare } from '#ui/use-share.tsx';
import { publicLink } from '#lib/public-link.ts';
import panel from '../panel.module.css';
import type { Studio } from '../studio';

export function VariantLink({ draft: { variant }, choices: { fixedSeed } }: Studio): ReactNode {
  const { game } = useGame();
  const [share, dialog] = useShare();
  const path = useMemo(() => variantPath(game, variant, fixedSeed), [game, variant, fixedSeed]);
  const url = publicLink(path);
  return (
    <section className={panel.stack}>
      <h2>Link</h2>
      <p className={panel.note}>
        Anyone with the link plays this variant{fixedSeed && ' on this seed'}, and has a best score
        of their own on it. Nothing is uploaded.
      </p>
      <div className={panel.wrap}>
        <Button
          icon={Link2}
          className={panel.grow}
          onClick={() => share(variant.name || `${game.title}, tuned`, url)}
        >
          Share link
        </Button>
        <ButtonLink to={path} icon={Play} className={panel.grow}>
          Play the variant
        </ButtonLink>
      </div>
      {url.length > SAFE_LINK_LENGTH && (
        <div className={panel.warning}>
          <p>
            This link has {url.length.toLocaleString('en')} characters, and some chat apps cut links
            this long. A file is safer: it opens under My variants, in the library.
          </p>
          <Button icon={Download} onClick={() => downloadVariant(variant)}>
            Save as File
          </Button>
        </div>
      )}
      {dialog}
    </section>
  );
}
