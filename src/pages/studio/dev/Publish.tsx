import { Library, Play, Rocket } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import { playPath } from '#runs/record/links.ts';
import type { Variant } from '#variants/format.ts';
import { Button, ButtonLink } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import { useAttempt } from '../share/use-attempt';
import { PUBLISH_PATH } from './protocol';
import { useProjectWrite } from './use-project-write';

/** Writes the variant into the project. Only the dev server can. */
export function Publish({ variant }: { variant: Variant }): ReactNode {
  const { game } = useGame();
  const [write, dialog] = useProjectWrite('Replace the published variant?', 'Replace');
  const [attempt, feedback] = useAttempt();
  const [slug, setSlug] = useState<string>();

  async function publish(): Promise<string> {
    const published = (await write(game.id + PUBLISH_PATH, { variant }))?.published;
    setSlug(published?.slug);
    return published ? `Published ${published.path}.` : '';
  }

  return (
    <section className={panel.stack}>
      <h2>Publish</h2>
      <p className={panel.note}>Adds it to the project, and so to the library, for everyone.</p>
      <Button icon={Rocket} onClick={() => attempt(publish)}>
        Publish
      </Button>
      {feedback}
      {slug && (
        <div className={panel.wrap}>
          <ButtonLink
            to={playPath(game, { variant: slug, mode: variant.mode })}
            icon={Play}
            className={panel.grow}
          >
            Play it
          </ButtonLink>
          <ButtonLink to="/games#remixes" icon={Library} className={panel.grow}>
            See the library
          </ButtonLink>
        </div>
      )}
      {dialog}
    </section>
  );
}
