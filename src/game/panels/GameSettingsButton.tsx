import type { ReactNode } from 'react';
import { SettingsButton } from '#settings/SettingsButton.tsx';
import { useControls } from '../use-controls';

export function GameSettingsButton({ compact }: { compact?: boolean }): ReactNode {
  const { controls, bindingsKey } = useControls();
  return <SettingsButton compact={compact} keys={{ bindingsKey, actions: controls.actions }} />;
}
