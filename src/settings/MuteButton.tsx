import { useAtom } from 'jotai';
import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { silenceAtom } from '#device/silence.ts';
import { IconButton } from '#ui/Button.tsx';

export function MuteButton({ className }: { className?: string }): ReactNode {
  const [muted, setMuted] = useAtom(silenceAtom);
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label="Mute"
      className={className}
      aria-pressed={muted}
      onClick={() => setMuted(!muted)}
    />
  );
}
