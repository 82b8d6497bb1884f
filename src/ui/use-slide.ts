import { useRef, type DOMAttributes, type MouseEvent, type PointerEvent } from 'react';

/** A finger or pen that has moved less than this may be about to scroll. */
const SLOP_PX = 16;

interface Slide {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  /** The thumb's width, half of which lies beyond each end of the rail. */
  readonly thumbPx: (slider: HTMLElement) => number;
  /** Changes with the same `gesture` belong to one drag. */
  readonly onSlide: (value: number, gesture: object) => void;
}

interface Drag {
  readonly down: Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY'>;
  readonly valueBefore: number;
  kind: 'tap' | 'slide' | 'scroll';
}

/**
 * Handlers for an element round a range input that takes no pointer events. The input itself would
 * jump to a finger at once, even to one that has come to scroll.
 */
export function useSlide(slide: Slide): DOMAttributes<HTMLElement> {
  const { min, max, step, value, thumbPx, onSlide } = slide;
  const drag = useRef<Drag>(undefined);

  function slideTo({ currentTarget, clientX }: MouseEvent<HTMLElement>, gesture: Drag): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const thumb = thumbPx(currentTarget);
    const share = (clientX - left - thumb / 2) / (width - thumb);
    const stepped = min + Math.round((share * (max - min)) / step) * step;
    onSlide(Number(Math.min(max, Math.max(min, stepped)).toFixed(10)), gesture);
  }

  return {
    onMouseDown: (event) => event.preventDefault(),
    onPointerDown(event) {
      if (event.button !== 0) return;
      const { pointerId, clientX, clientY } = event;
      const kind = event.pointerType === 'mouse' ? 'slide' : 'tap';
      event.currentTarget.setPointerCapture(pointerId);
      drag.current = { down: { pointerId, clientX, clientY }, valueBefore: value, kind };
      if (kind === 'slide') slideTo(event, drag.current);
    },
    onPointerMove(event) {
      const held = drag.current;
      if (held?.down.pointerId !== event.pointerId) return;
      if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const across = Math.abs(event.clientX - held.down.clientX);
      const along = Math.abs(event.clientY - held.down.clientY);
      if (held.kind === 'tap' && Math.hypot(across, along) > SLOP_PX) {
        held.kind = across > 1.5 * along ? 'slide' : 'scroll';
      }
      if (held.kind === 'slide') slideTo(event, held);
    },
    onPointerCancel({ pointerId }) {
      const held = drag.current;
      if (held?.down.pointerId !== pointerId) return;
      drag.current = undefined;
      if (held.kind === 'slide') onSlide(held.valueBefore, held);
    },
    // Not on release: a touch that only stops a moving list makes no click.
    onClick(event) {
      if (drag.current?.kind === 'tap' && event.target === event.currentTarget) {
        slideTo(event, drag.current);
      }
      drag.current = undefined;
    },
  };
}
