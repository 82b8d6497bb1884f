import { useAtomValue } from 'jotai';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { thumbnailOf } from '#kit/contract/modes.ts';
import { pictureUrl } from '#kit/levels/picture.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { recolouredThumbnail } from '#catalogue/recoloured-thumbnail.ts';
import { deckPicture } from '#variants/picture.ts';
import { useGame } from '../use-game';

/** Deluxe's poster shows features that a level may lack, and a night that hides its colours. */
const MODE = 'classic';

/** The picture of a level with no grid: the poster of the run's look or game, in its colours. */
export function LevelPoster({ tuning }: { tuning: TuningValues }): ReactNode {
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const levels = useAtomValue(atoms.setup)?.levels;
  const skin = useAtomValue(atoms.skin);
  const own = useMemo(() => {
    const deck =
      playable && deckPicture(playable.levels, { levels, tuning }, (skin ?? playable).art);
    const poster = deck ?? skin?.poster(tuning);
    return poster && pictureUrl(poster);
  }, [playable, levels, skin, tuning]);
  const [stock, setStock] = useState(thumbnailOf(game, MODE));
  useEffect(() => {
    if (own || !playable) return undefined;
    let isWanted = true;
    void recolouredThumbnail(game, playable, { mode: MODE, tuning }).then(
      (url) => isWanted && setStock(url),
    );
    return () => void (isWanted = false);
  }, [game, playable, tuning, own]);
  return <img src={own ?? stock} alt="" width={160} height={100} draggable={false} />;
}
