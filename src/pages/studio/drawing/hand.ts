/** A contact that is wider than this is a palm. A thumb is narrower. */
const PALM_PX = 70;
/** A contact that drifts less than this for so long is resting, whatever size it reports. */
const DRIFT_PX = 12;
const RESTING_MS = 700;

const MAIN_BUTTON = 0;
/** The right button, and the far end of a pen. */
export const ERASING_BUTTONS = [2, 5];

interface Touch {
  readonly down: PointerEvent;
  isPalm: boolean;
  hasMoved: boolean;
}

/** What an event does to the stroke. `begin` replaces any stroke in progress. */
export type StrokeStep = 'begin' | 'extend' | 'finish' | 'cancel';

const isResting = ({ down, isPalm, hasMoved }: Touch, now: number): boolean =>
  isPalm || (!hasMoved && now - down.timeStamp > RESTING_MS);

/** Decides which of the buttons, pens, fingers and palms on the whole page draws. */
export class Hand {
  private readonly touches = new Map<number, Touch>();
  /** The press that began the stroke. */
  private drawer: PointerEvent | undefined;

  read(event: PointerEvent, isOnBoard: boolean): StrokeStep | undefined {
    const { type, pointerId, timeStamp } = event;
    const touch = event.pointerType === 'touch' ? this.track(event) : undefined;
    if (type === 'pointerdown') return this.press(event, touch, isOnBoard);
    if (pointerId !== this.drawer?.pointerId) {
      const pinches = type === 'pointermove' && touch?.hasMoved && !touch.isPalm;
      return pinches ? this.cancelTouch() : undefined;
    }
    if (type === 'pointermove' && !touch?.isPalm) return 'extend';
    this.drawer = undefined;
    return type === 'pointerup' && !(touch && isResting(touch, timeStamp)) ? 'finish' : 'cancel';
  }

  private track(event: PointerEvent): Touch | undefined {
    const { type, pointerId, clientX, clientY } = event;
    if (type === 'pointerdown') {
      // A primary touch is alone, so any other has ended unheard.
      if (event.isPrimary) this.touches.clear();
      this.touches.set(pointerId, { down: event, isPalm: false, hasMoved: false });
    }
    const touch = this.touches.get(pointerId);
    if (!touch) return undefined;
    const { down } = touch;
    touch.isPalm ||= Math.max(event.width, event.height) > PALM_PX;
    touch.hasMoved ||= Math.hypot(clientX - down.clientX, clientY - down.clientY) > DRIFT_PX;
    if (type === 'pointerup' || type === 'pointercancel') this.touches.delete(pointerId);
    return touch;
  }

  private press(
    event: PointerEvent,
    touch: Touch | undefined,
    isOnBoard: boolean,
  ): StrokeStep | undefined {
    if (touch) {
      if (touch.isPalm || (this.drawer && this.drawer.pointerType !== 'touch')) return undefined;
      const isSecondFinger = [...this.touches.values()].some(
        (other) => other !== touch && !isResting(other, event.timeStamp),
      );
      if (isSecondFinger) return this.cancelTouch();
    }
    // On a Mac, Ctrl and the main button ask for the menu.
    const draws =
      (event.button === MAIN_BUTTON && !event.ctrlKey) || ERASING_BUTTONS.includes(event.button);
    if (!isOnBoard || !draws) return this.cancelTouch();
    this.drawer = event;
    return 'begin';
  }

  private cancelTouch(): StrokeStep | undefined {
    if (this.drawer?.pointerType !== 'touch') return undefined;
    this.drawer = undefined;
    return 'cancel';
  }
}
