type Field = HTMLInputElement | HTMLSelectElement;
type Control = Field | HTMLButtonElement | HTMLFormElement;

const isField = (target: unknown): target is Field =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement;

const isTicked = ({ type }: HTMLInputElement): boolean => /^(radio|checkbox)$/.test(type);

function nameOf(control: Control): string | null | undefined {
  if (isField(control) && control.labels?.[0]) return control.labels[0].textContent;
  return control.getAttribute('aria-label') ?? control.textContent;
}

/** Taken while a control is in the page, as its labels are not found afterwards. */
const names = new Map<Control, ReturnType<typeof nameOf>>();

/** The control itself after hydration, or the one of the same name in a page rendered afresh. */
function current<Kind extends Control>(control: Kind): Kind | undefined {
  if (control.isConnected) return control;
  const sameKind = document.querySelectorAll<Kind>(control.tagName);
  return [...sameKind].find((other) => nameOf(other) === names.get(control));
}

function enter(field: Field, value: string, checked: boolean): void {
  if (field instanceof HTMLInputElement && isTicked(field)) {
    field.checked = !checked;
    field.click();
    return;
  }
  // React reports a change only if the value differs from the last one set on the element itself.
  field.value = '';
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', value, field);
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

/**
 * Keeps what is typed, chosen and pressed before the app is there, and returns a way to give it to
 * the app. Of several presses, the last counts. Links need no help.
 */
export function holdInput(signal: AbortSignal): () => Promise<void> {
  const entered = new Map<Field, { value: string; checked: boolean }>();
  let pressed: HTMLButtonElement | HTMLFormElement | undefined;
  let focused: Control | undefined;

  function hold(event: Event, control: Control): void {
    names.set(control, nameOf(control));
    event.stopPropagation();
  }

  function onPress(event: Event): void {
    const { target, type } = event;
    const control = (target as Element).closest?.(type === 'click' ? 'button' : 'form');
    if (!control) return;
    // A form would otherwise load a page with the password in its address.
    event.preventDefault();
    hold(event, control);
    pressed?.removeAttribute('data-pressed');
    pressed = control;
    pressed.setAttribute('data-pressed', '');
  }

  function onInput(event: Event): void {
    const { target } = event;
    if (!isField(target)) return;
    hold(event, target);
    entered.delete(target);
    entered.set(target, { value: target.value, checked: 'checked' in target && target.checked });
  }

  function onFocus({ target }: Event): void {
    focused = isField(target) || target instanceof HTMLButtonElement ? target : undefined;
    if (focused) names.set(focused, nameOf(focused));
  }

  // A password manager may fill these with no event.
  let textFields: HTMLInputElement[] = [];
  function findTextFields(): void {
    textFields = [...document.querySelectorAll('input')].filter((field) => !isTicked(field));
    for (const field of textFields) names.set(field, nameOf(field));
  }
  document.addEventListener('readystatechange', findTextFields, { once: true, signal });

  const listeners = {
    click: onPress,
    submit: onPress,
    input: onInput,
    change: onInput,
    focusin: onFocus,
  };
  for (const [type, listener] of Object.entries(listeners)) {
    window.addEventListener(type, listener, { capture: true, signal });
  }

  // React renders in a microtask, so each step waits for one.
  return async () => {
    for (const field of textFields) {
      const { value, defaultValue } = field;
      if (value !== defaultValue) entered.set(field, { value, checked: false });
    }
    await Promise.resolve();
    if (focused && !focused.isConnected) current(focused)?.focus({ preventScroll: true });
    for (const [field, { value, checked }] of entered) {
      const target = current(field);
      if (target) enter(target, value, checked);
      await Promise.resolve();
    }
    pressed?.removeAttribute('data-pressed');
    const target = pressed && current(pressed);
    if (target instanceof HTMLFormElement) target.requestSubmit();
    else target?.click();
  };
}
