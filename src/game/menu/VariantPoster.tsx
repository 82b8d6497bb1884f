import { useAtomValue } from 'jotai';
import { useEffect, useState, type ReactNode } from 'react';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { coverOf, NO_COVER } from '#variants/cover.ts';
import { useGame } from '../use-game';

/** The picture of the run that is ready, in its own look and colours. */
export default function VariantPoster(): ReactNode {
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const setup = useAtomValue(atoms.setup);
  const skin = useAtomValue(atoms.skin);
  const [picture, setPicture] = useState(NO_COVER);
  useEffect(() => {
    if (!playable || !setup) return undefined;
    let isWanted = true;
    void coverOf(game, playable, setup, skin).then((cover) => isWanted && setPicture(cover));
    return () => void (isWanted = false);
  }, [game, playable, setup, skin]);
  return <Thumbnail game={game} src={picture} loading="eager" />;
}
