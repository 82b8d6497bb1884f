import { useEffect, useEffectEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { storageKeys } from '#device/storage.ts';
import { showNotice } from '#lib/notices.ts';

/** An app on the iOS Home Screen shares no storage with Safari, so all progress seems lost. */
export function useRestoreHint(): void {
  const navigate = useNavigate();
  const openRestore = useEffectEvent(() => void navigate('/auth'));
  useEffect(() => {
    const installed = matchMedia('(display-mode: standalone)').matches;
    if (!installed || storageKeys('gamebar_').length > 0) return;
    showNotice({
      id: 'restore',
      text: 'Played in the browser before? Export a backup there, and restore it here.',
      action: { label: 'Restore', run: () => openRestore() },
    });
  }, []);
}
