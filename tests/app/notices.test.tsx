import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { showNotice } from '#lib/notices.ts';
import { Notices } from '#app/Notices.tsx';
import { renderInPortal } from '../harness/render';

const button = (name) => screen.getByRole('button', { name });

afterEach(() => vi.useRealTimers());

describe('notices', () => {
  const show = (notice) => act(async () => showNotice(notice));
  const shown = () => screen.getByRole('region', { name: 'Notices' });

  it('are announced politely, once per id, and never take the focus', async () => {
    const { user } = renderInPortal(
      <>
        <input aria-label="Typing" autoFocus />
        <Notices />
      </>,
    );
    await show({ id: 'a', text: 'First' });
    await show({ id: 'a', text: '<b>Second</b>' });
    expect(shown()).toHaveAttribute('aria-live', 'polite');
    expect(shown()).toHaveTextContent(/^<b>Second<\/b>$/);
    await user.click(button('Dismiss'));
    expect(shown()).toBeEmptyDOMElement();
    expect(screen.getByLabelText('Typing')).toHaveFocus();
  });

  it('leave by themselves unless they are sticky or offer an action', async () => {
    vi.useFakeTimers();
    const run = vi.fn();
    renderInPortal(<Notices />);
    await show({ id: 'a', text: 'Brief' });
    await show({ id: 'b', text: 'Sticky', sticky: true });
    await show({ id: 'c', text: 'Deleted', action: { label: 'Undo', run } });
    await act(() => vi.runAllTimersAsync());
    expect(shown().textContent).toBe('StickyDeletedUndo');
    await act(async () => fireEvent.click(button('Undo')));
    expect(run).toHaveBeenCalledOnce();
    expect(shown().textContent).toBe('Sticky');
  });
});
