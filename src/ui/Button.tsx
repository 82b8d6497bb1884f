import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './Button.module.css';
import { classNames } from './class-names';

interface Appearance {
  /** A view has one primary action; the default is secondary. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
  size?: 'normal' | 'large';
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
}

/** Turns the look into a class and a leading icon, and passes the other props through. */
function dress<Props extends Appearance>({
  variant = 'secondary',
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: Props): Omit<Props, keyof Appearance> & Pick<Appearance, 'className' | 'children'> {
  return {
    ...rest,
    className: classNames(styles.button, styles[variant], size && styles[size], className),
    children: (
      <>
        {Icon && <Icon size={20} />}
        {children}
      </>
    ),
  };
}

export function Button(props: Appearance & ComponentProps<'button'>): ReactNode {
  return <button type="button" {...dress(props)} />;
}

export function ButtonLink(props: Appearance & ComponentProps<typeof Link>): ReactNode {
  return <Link {...dress(props)} />;
}

type IconButtonProps = ComponentProps<typeof Button> & { icon: LucideIcon; label: string };

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  );
}
