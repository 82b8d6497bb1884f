import type { Box, Point } from '../run/maths';
import type { Gesture, Touch } from './gestures';

export interface PointerTarget {
  /** Undefined while the game takes no input. */
  gesture(): Gesture | undefined;
  /** Where the field is on screen now, and what it spans in its own coordinates. */
  placement(): { readonly screen: DOMRect; readonly field: Box } | undefined;
}

/** Feeds the mouse and every finger on the game area to the game's gesture. */
export class Pointers {
  /** Where the mouse is, for cosmetic highlights. */
  hover: Point | undefined;
  /** A touch stays with the gesture that it began on. */
  private readonly touches = new Map<number, Gesture>();

  constructor(
    private readonly area: HTMLElement,
    private readonly target: PointerTarget,
    signal: AbortSignal,
  ) {
    const options = { signal };
    area.addEventListener('pointerdown', (event) => this.down(event), options);
    area.addEventListener('pointermove', (event) => this.move(event), options);
    area.addEventListener('pointerup', (event) => this.up(event), options);
    area.addEventListener('pointercancel', (event) => this.up(event), options);
    area.addEventListener('pointerleave', () => (this.hover = undefined), options);
    area.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  }

  private down(event: PointerEvent): void {
    const gesture = this.target.gesture();
    const touch = this.read(event);
    const onControl = event.target instanceof Element && event.target.closest('button, a, label');
    if (!gesture || !touch || onControl || event.button !== 0) return;
    this.area.focus({ preventScroll: true });
    // Fingers are captured anyway; this keeps a mouse drag going outside the area.
    if (event.pointerType === 'mouse') this.area.setPointerCapture(event.pointerId);
    this.touches.set(touch.id, gesture);
    gesture.down(touch);
  }

  private move(event: PointerEvent): void {
    const gesture = this.target.gesture();
    const touch = gesture && this.read(event);
    if (!touch) return;
    if (event.pointerType === 'mouse') this.hover = touch;
    if (this.touches.get(touch.id) === gesture) gesture.move?.(touch);
    else if (event.pointerType === 'mouse') gesture.hover?.(touch);
  }

  private up(event: PointerEvent): void {
    const gesture = this.touches.get(event.pointerId);
    this.touches.delete(event.pointerId);
    const touch = gesture && gesture === this.target.gesture() && this.read(event);
    if (touch) gesture.up?.(touch);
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
    };
  }
}
