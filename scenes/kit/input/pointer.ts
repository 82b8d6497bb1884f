import type { Box, Point } from '../run/maths';
import type { Gesture, Touch } from './gestures';

export interface PointerTarget {
  /** Undefined while the game takes no input. */
  gesture(): Gesture | undefined;
  /** Where the field is on screen now, and what it spans in its own coordinates. */
  placement(): { readonly screen: DOMRect; readonly field: Box } | undefined;
  pressMouse(button: 'middle' | 'right', down: boolean): void;
}

/** By `MouseEvent.button`. */
const OTHER_BUTTONS = [undefined, 'middle', 'right'] as const;

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Feeds the mouse and every finger on the game area to the game's gesture. */
export class Pointers {
  /** Where the mouse is, for cosmetic highlights. */
  hover: Point | undefined;
  /** Once it has been on the area, the mouse steers from anywhere on the page until keys do. */
  followsMouse = false;
  /** A touch stays with the gesture that it began on. */
  private readonly touches = new Map<number, Gesture>();

  constructor(
    private readonly area: HTMLElement,
    private readonly target: PointerTarget,
    signal: AbortSignal,
  ) {
    const options = { signal, passive: false };
    area.addEventListener('pointerdown', (event) => this.down(event), options);
    window.addEventListener('pointermove', (event) => this.move(event), options);
    window.addEventListener('pointerup', (event) => this.up(event), options);
    window.addEventListener('pointercancel', (event) => this.up(event), options);
    area.addEventListener('pointerleave', (event) => this.leave(event), options);
    area.addEventListener('mousedown', (event) => this.pressOther(event, true), options);
    window.addEventListener('mouseup', (event) => this.pressOther(event, false), options);
    area.addEventListener('touchstart', (event) => this.cancelTouch(event), options);
    area.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  }

  private down(event: PointerEvent): void {
    const gesture = this.target.gesture();
    const touch = this.read(event);
    if (!gesture || !touch || isWithin(event, 'button, a, label')) return;
    this.area.focus({ preventScroll: true });
    // Fingers are captured anyway; this keeps a mouse drag going outside the area.
    if (event.pointerType === 'mouse') this.area.setPointerCapture(event.pointerId);
    if (event.button !== 0) return;
    this.touches.set(touch.id, gesture);
    gesture.down(touch);
  }

  private move(event: PointerEvent): void {
    const isMouse = event.pointerType === 'mouse';
    const isInside = event.composedPath().includes(this.area);
    if (isMouse && isInside) this.followsMouse = true;
    // While another of its buttons is held, the main one is reported as a move.
    if (isMouse && isInside && event.button === 0 && event.buttons > 1) {
      return event.buttons & 1 ? this.down(event) : this.up(event);
    }
    const gesture = this.target.gesture();
    const touch = gesture && this.read(event);
    if (!touch) return;
    if (isMouse && isInside) this.hover = touch;
    const isFree = isInside || (event.buttons === 0 && !isWithin(event, '[data-holds-focus]'));
    if (this.touches.get(touch.id) === gesture) gesture.move?.(touch);
    else if (isMouse && isFree && this.followsMouse) gesture.hover?.(touch);
  }

  private up(event: PointerEvent): void {
    const gesture = this.touches.get(event.pointerId);
    this.touches.delete(event.pointerId);
    const touch = gesture && gesture === this.target.gesture() && this.read(event);
    if (touch) gesture.up?.(touch);
  }

  /** A mouse that is flung out of the window sends no move from there. */
  private leave(event: PointerEvent): void {
    if (this.hover && this.followsMouse) this.move(event);
    this.hover = undefined;
  }

  private pressOther(event: MouseEvent, down: boolean): void {
    const button = OTHER_BUTTONS[event.button];
    if (!button || !this.target.gesture()) return;
    // The middle button would start scrolling.
    if (down) event.preventDefault();
    this.target.pressMouse(button, down);
  }

  /** On an iPad, tap-and-hold would bring up the magnifier. A control still needs its click. */
  private cancelTouch(event: TouchEvent): void {
    const needsClick = isWithin(event, 'button:not([data-action]), a, label');
    if (event.cancelable && this.target.gesture() && !needsClick) event.preventDefault();
  }

  /** Measures afresh each time, so that taps land true after anything has moved the canvas. */
  private read(event: PointerEvent): Touch | undefined {
    const { pointerId, pointerType, clientX, clientY, timeStamp } = event;
    const placement = this.target.placement();
    if (!placement?.screen.width) return undefined;
    const { screen, field } = placement;
    return {
      id: pointerId,
      x: field.x + ((clientX - screen.left) * field.width) / screen.width,
      y: field.y + ((clientY - screen.top) * field.height) / screen.height,
      screen: { x: clientX, y: clientY },
      time: timeStamp,
      isMouse: pointerType === 'mouse',
      cancelled: event.type === 'pointercancel',
    };
  }
}
