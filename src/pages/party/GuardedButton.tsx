import { useLayoutEffect, type ComponentProps, type ReactNode } from 'react';
import { isBusyElsewhere } from '#game/area/focus.ts';
import { useInputGuard } from '#game/panels/use-input-guard.ts';
import { useMainButton } from '#game/panels/use-main-button.ts';
import { Button } from '#ui/Button.tsx';
import styles from './GuardedButton.module.css';

/** Long enough for someone who is still tapping to notice that their turn is over. */
const GUARD_MS = 1000;

type GuardedButtonProps = ComponentProps<typeof Button> & { guardMs?: number };

/** The main button of a screen. It takes the focus, and ignores presses while it fades in. */
export function GuardedButton({ guardMs = GUARD_MS, ...button }: GuardedButtonProps): ReactNode {
  const guard = useInputGuard(guardMs);
  const ref = useMainButton();
  useLayoutEffect(() => {
    if (!isBusyElsewhere()) ref.current?.focus({ preventScroll: true });
  }, [ref]);
  return (
    <div {...guard} className={styles.guard} style={{ animationDuration: `${guardMs}ms` }}>
      <Button {...button} ref={ref} variant="primary" size="large" />
    </div>
  );
}
