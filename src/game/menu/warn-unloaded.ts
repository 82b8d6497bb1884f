import { showNotice } from '#lib/notices.ts';

export function warnUnloaded(): void {
  showNotice({
    id: 'variants-unloaded',
    text: 'Part of the page did not arrive. Check your connection.',
    action: { label: 'Reload', run: () => location.reload() },
  });
}
