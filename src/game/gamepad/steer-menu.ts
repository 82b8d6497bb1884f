import { moveFocus } from '#lib/frame.ts';
import type { Pressable } from './read-pad';

const CONTROLS =
  ':is(button, a[href], select, input):not(:disabled, [tabindex="-1"], [type=radio]:not(:checked))';

/** Changes a control's value as the left and right arrow keys would. Returns whether it has one. */
function adjust(control: Element | null, step: number): boolean {
  if (control instanceof HTMLInputElement && control.type === 'radio') {
    const group = [...document.getElementsByName(control.name)];
    const next = group[group.indexOf(control) + step];
    next?.click();
    moveFocus(next);
    return true;
  }
  if (control instanceof HTMLSelectElement) {
    if (control.options[control.selectedIndex + step]) control.selectedIndex += step;
  } else if (control instanceof HTMLInputElement && control.type === 'range') {
    if (step > 0) control.stepUp();
    else control.stepDown();
  } else {
    return false;
  }
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

function controlsIn(scope: Element | null): HTMLElement[] {
  return [...(scope?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
}

/**
 * Works the open dialog, else the panel over the field and after it the run's own buttons.
 * Directions move, A chooses, B goes back.
 */
export function steerMenu(area: HTMLElement, button: Pressable): void {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const inFront = controlsIn(dialog ?? area);
  const beside = dialog ? [] : controlsIn(document.querySelector('[data-run-buttons]'));
  const controls = [...inFront, ...beside];
  const index = controls.findIndex((control) => control === document.activeElement);
  const step = button === 'up' || button === 'left' ? -1 : 1;

  if (button === 'b') {
    dialog?.dispatchEvent(new Event('cancel', { cancelable: true }));
  } else if (button === 'a') {
    const nearest = inFront.length > 0 ? inFront : beside;
    const main = nearest.find((control) => control.matches('[data-autofocus]')) ?? nearest[0];
    if (index < 0) moveFocus(main, { focusVisible: true });
    else controls[index]?.click();
  } else if (['up', 'down', 'left', 'right'].includes(button)) {
    const sideways = button === 'left' || button === 'right';
    if (index >= 0 && sideways && adjust(document.activeElement, step)) return;
    moveFocus(controls.at(index < 0 ? 0 : (index + step) % controls.length), {
      focusVisible: true,
    });
  }
}
