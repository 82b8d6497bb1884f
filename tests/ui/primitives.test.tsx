import { act, fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { showNotice } from '../../src/lib/notices';
import { Notices } from '../../src/app/Notices';
import { Button } from '../../src/ui/Button';
import { Dialog } from '../../src/ui/Dialog';
import { SegmentedControl } from '../../src/ui/SegmentedControl';
import { Switch } from '../../src/ui/Switch';
import { renderInPortal } from '../harness/render';

const button = (name) => screen.getByRole('button', { name });

afterEach(() => vi.useRealTimers());

describe('a dialog', () => {
  function Asker({ stubborn }) {
    const [open, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Ask</Button>
        <Dialog open={open} title="Sure?" onClose={() => setOpen(stubborn)}>
          <Button>Yes</Button>
          <Button data-autofocus>No</Button>
        </Dialog>
      </>
    );
  }

  it.each([
    ['Escape', (user) => user.keyboard('{Escape}')],
    ['Close', (user) => user.click(button('Close'))],
  ])('takes the focus, and gives it back after %s', async (_how, close) => {
    const { user } = renderInPortal(<Asker stubborn={false} />);
    await user.click(button('Ask'));
    expect(screen.getByRole('dialog', { name: 'Sure?' })).toBeVisible();
    expect(button('No')).toHaveFocus();
    await close(user);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(button('Ask')).toHaveFocus();
  });

  it('stays while its owner wants it, even if the browser closes it', async () => {
    const { user } = renderInPortal(<Asker stubborn />);
    await user.click(button('Ask'));
    await act(async () => screen.getByRole('dialog').close());
    expect(screen.getByRole('dialog')).toBeVisible();
  });
});

it('works a switch and a segmented control by keyboard', async () => {
  const [onSwitch, onChoose] = [vi.fn(), vi.fn()];
  const options = ['classic', 'deluxe'].map((value) => ({ value, label: value }));
  const { user } = renderInPortal(
    <>
      <Switch label="Music" checked onChange={onSwitch} />
      <SegmentedControl label="Mode" value="classic" options={options} onChange={onChoose} />
    </>,
  );
  expect(screen.getByRole('switch', { name: 'Music' })).toBeChecked();
  expect(screen.getByRole('radio', { name: 'classic' })).toBeChecked();
  await user.keyboard('{Tab} {Tab}{ArrowRight}');
  expect(onSwitch).toHaveBeenCalledExactlyOnceWith(false);
  expect(onChoose).toHaveBeenCalledExactlyOnceWith('deluxe');
});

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
