import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { Switch } from '#ui/Switch.tsx';
import { renderInPortal } from '../harness/render';

const button = (name) => screen.getByRole('button', { name });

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
