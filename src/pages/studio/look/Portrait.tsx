import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { pictureUrl } from '#kit/levels/picture.ts';
import type { Picture } from '#kit/look/look.ts';
import type { CastMember } from '#kit/look/members.ts';
import { loadPictureSprite, type PictureSprite } from '#kit/look/picture-sprite.ts';
import type { Box } from '#kit/run/maths.ts';
import styles from './Picker.module.css';

/** The last sprite stays until the next is ready, so that nothing flickers. */
export function usePictureSprite(picture: Picture | undefined): PictureSprite | undefined {
  const [sprite, setSprite] = useState<PictureSprite>();
  useEffect(() => {
    let isWanted = true;
    const take = (made?: PictureSprite): unknown => isWanted && setSprite(made);
    if (picture) loadPictureSprite(picture).then(take, () => take());
    else take();
    return () => void (isWanted = false);
  }, [picture]);
  return picture && sprite;
}

/** Dashes of two colours show on any picture. */
export function HitBox({ box }: { box: Box }): ReactNode {
  return (
    <g data-hit-box className={styles.hitBox}>
      <rect {...box} />
      <rect {...box} />
    </g>
  );
}

interface PortraitProps {
  picture: Picture | undefined;
  /** Whose place it takes. Without a picture, the member's own is shown. */
  member?: CastMember;
  showsHitBox?: boolean;
}

/** A picture as the game shows it. It is only ever an image, never markup in the page. */
export function Portrait({ picture, member, showsHitBox }: PortraitProps): ReactNode {
  const own = usePictureSprite(picture);
  const url = useMemo(() => {
    const shown = own ? (member?.dress(own) ?? own) : member?.sprite;
    return shown && pictureUrl(shown);
  }, [own, member]);
  return (
    <span className={styles.portrait}>
      {url && <img src={url} alt="" draggable={false} />}
      {showsHitBox && member?.hitBox && (
        <svg aria-hidden viewBox={`0 0 ${member.sprite.width} ${member.sprite.height}`}>
          <HitBox box={member.hitBox} />
        </svg>
      )}
    </span>
  );
}
