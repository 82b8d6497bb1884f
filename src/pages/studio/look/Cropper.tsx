import { useCallback, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { middleOf, STEPS, type Point } from '#kit/run/maths.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import panel from '../panel.module.css';
import { frameOf, type Crop, type Size } from './crop';
import { LookSlider } from './LookSlider';
import styles from './Picker.module.css';

const SHAPES = [
  { value: 'whole', label: 'As it is' },
  { value: 'box', label: 'Box' },
  { value: 'round', label: 'Round' },
] as const;
const ZOOM = { label: 'Zoom', min: 100, max: 600, step: 10, unit: '%' };
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: STEPS.up,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
  ArrowRight: STEPS.right,
};

interface CropperProps {
  picture: HTMLCanvasElement;
  place: Size;
  /** A background has the shape of its place. */
  hasShapes: boolean;
  crop: Crop;
  onChange: (crop: Crop, gesture?: object) => void;
  children: ReactNode;
}

/** A frame to drag over the picture. A drag is reported once it ends. */
export function Cropper(props: CropperProps): ReactNode {
  const { picture, place, hasShapes, crop, onChange, children } = props;
  const { width, height } = picture;
  const grip = useRef<{ pointerId: number; offset: Point }>(undefined);
  const [dragged, setDragged] = useState<Point>();
  const frame = frameOf({ ...crop, middle: dragged ?? crop.middle }, picture, place);
  const middle = middleOf(frame);
  const show = useCallback(
    (canvas: HTMLCanvasElement | null) => canvas?.getContext('2d')?.drawImage(picture, 0, 0),
    [picture],
  );

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const box = currentTarget.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * width) / box.width,
      y: ((clientY - box.top) * height) / box.height,
    };
  }

  function take(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const point = pointOf(event);
    const offset = { x: point.x - middle.x, y: point.y - middle.y };
    const isInside = Math.abs(offset.x) < frame.width / 2 && Math.abs(offset.y) < frame.height / 2;
    grip.current = { pointerId: event.pointerId, offset: isInside ? offset : { x: 0, y: 0 } };
    move(event);
  }

  function aimOf(event: PointerEvent): Point | undefined {
    if (grip.current?.pointerId !== event.pointerId) return undefined;
    const [point, { offset }] = [pointOf(event), grip.current];
    return { x: point.x - offset.x, y: point.y - offset.y };
  }

  function move(event: PointerEvent): void {
    const aim = aimOf(event);
    if (aim) setDragged(aim);
  }

  function release(event: PointerEvent): void {
    const aim = aimOf(event);
    if (!aim) return;
    grip.current = undefined;
    setDragged(undefined);
    if (event.type === 'pointerup') onChange({ ...crop, middle: aim });
  }

  const share = (length: number, whole: number): string => `${(length * 100) / whole}%`;
  return (
    <div className={styles.workspace}>
      <div
        role="slider"
        tabIndex={0}
        aria-label="Part of the picture"
        aria-valuenow={Math.round((middle.x * 100) / width)}
        aria-valuetext={`${Math.round((middle.x * 100) / width)}% across, ${Math.round((middle.y * 100) / height)}% down`}
        className={styles.photo}
        style={{ maxWidth: `calc(var(--board-height) * ${width / height})` }}
        onPointerDown={take}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={release}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          const stride = Math.max(1, frame.width / 10);
          const moved = { x: middle.x + step.x * stride, y: middle.y + step.y * stride };
          onChange({ ...crop, middle: moved });
        }}
      >
        <canvas ref={show} width={width} height={height} />
        <div
          data-shape={crop.shape}
          className={styles.frame}
          style={{
            left: share(frame.x, width),
            top: share(frame.y, height),
            width: share(frame.width, width),
            height: share(frame.height, height),
          }}
        />
      </div>
      <div className={panel.stack}>
        <p className={panel.note}>Zoom in, and drag the frame to the part you want.</p>
        <LookSlider
          field={ZOOM}
          value={crop.zoom}
          usual={ZOOM.min}
          onChange={(zoom, gesture) => onChange({ ...crop, zoom }, gesture)}
        />
        {hasShapes && (
          <SegmentedControl
            label="Shape"
            hideLabel
            value={crop.shape}
            options={SHAPES}
            onChange={(shape) => onChange({ ...crop, shape })}
          />
        )}
        {children}
      </div>
    </div>
  );
}
