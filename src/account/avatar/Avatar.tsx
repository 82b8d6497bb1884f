import { useMemo, type ReactNode } from 'react';
import { classNames } from '#ui/class-names.ts';
import styles from './Avatar.module.css';
import { drawAvatar } from './draw-avatar';

interface AvatarProps {
  of: { readonly avatar: string; readonly username: string };
  size: number;
  /** Leave it out where the name is beside the picture. */
  alt?: string;
  className?: string;
}

export function Avatar({ of, size, alt = '', className }: AvatarProps): ReactNode {
  const src = useMemo(() => drawAvatar(of.avatar, of.username), [of.avatar, of.username]);
  return (
    <img
      src={src}
      alt={alt}
      width={size}
      height={size}
      className={classNames(styles.avatar, className)}
    />
  );
}
