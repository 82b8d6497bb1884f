import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { gameSpeedAtom } from '../../device/device-store';
import { SettingsButton } from '../../settings/SettingsButton';
import { useControls } from '../use-controls';

export function GameSettingsButton({ compact }: { compact?: boolean }): ReactNode {
  const { controls, bindingsKey } = useControls();
  return <SettingsButton compact={compact} keys={{ bindingsKey, actions: controls.actions }} />;
}

export function SpeedNote(): ReactNode {
  const speed = useAtomValue(gameSpeedAtom);
  return speed < 100 && <p>Speed {speed}%: assisted, and not ranked.</p>;
}
