import type { ReactNode } from 'react';
import { SettingsButton } from '#settings/SettingsButton.tsx';
import { useControls } from '../use-controls';

interface GameSettingsButtonProps {
  compact?: boolean;
  hasRetry?: boolean;
}

export function GameSettingsButton({
  compact,
  hasRetry = true,
}: GameSettingsButtonProps): ReactNode {
  const { controls, retry, bindingsKey } = useControls();
  const actions = hasRetry ? [...controls.actions, retry] : controls.actions;
  return <SettingsButton compact={compact} keys={{ bindingsKey, actions }} />;
}
