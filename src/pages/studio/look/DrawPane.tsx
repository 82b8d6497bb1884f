import { Trash2, WandSparkles } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { pictureUrl } from '#kit/levels/picture.ts';
import { CLEAR, PALETTE, type Drawing } from '#kit/look/look.ts';
import type { CastMember } from '#kit/look/members.ts';
import type { Sprite } from '#kit/stage/art.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import { ToolButtons, toolOfKey, type ToolChoice } from '../drawing/ToolButtons';
import panel from '../panel.module.css';
import { decodeImage, newCanvas, pixelsOf } from './canvas';
import { visibleBox } from './crop';
import styles from './Picker.module.css';
import { PixelBoard } from './PixelBoard';
import {
  blankRows,
  colorOf,
  DRAWING_SIDES,
  FIRST_SIDE,
  isBlank,
  markOf,
  resizeRows,
  sideOf,
  traceRows,
} from './pixels';
import { Swatches } from './Swatches';

type Rows = Drawing['rows'];

const SIDES = DRAWING_SIDES.map((side) => ({ value: String(side), label: String(side) }));
/** A place that is longer than this, such as a paddle's, starts with a drawing of its own shape. */
const MOST_SQUARE = 1.7;
const TRACING_SIDE = 256;

function blankFor(member: CastMember | undefined, side: number): Rows {
  const aspect = member && member.fit !== 'tile' ? member.box.width / member.box.height : 1;
  if (Math.max(aspect, 1 / aspect) < MOST_SQUARE) return blankRows(side);
  const short = Math.ceil(side * Math.min(aspect, 1 / aspect));
  return aspect > 1 ? blankRows(side, short) : blankRows(short, side);
}

/** A picture without its margins, as large as it fits on the board or else all over it. */
async function trace(picture: Sprite, rows: Rows, covers: boolean): Promise<Rows> {
  const zoom = TRACING_SIDE / Math.max(picture.width, picture.height);
  const large = newCanvas(picture.width * zoom, picture.height * zoom);
  const { canvas } = large;
  large.drawImage(await decodeImage(pictureUrl(picture)), 0, 0, canvas.width, canvas.height);
  const box = visibleBox(pixelsOf(large));
  if (!box) return rows;
  const [columns, lines] = [rows[0]?.length ?? 1, rows.length];
  const scale = (covers ? Math.max : Math.min)(columns / box.width, lines / box.height);
  const [width, height] = [box.width * scale, box.height * scale];
  const pen = newCanvas(columns, lines);
  pen.translate((columns - width) / 2, (lines - height) / 2);
  pen.drawImage(canvas, box.x, box.y, box.width, box.height, 0, 0, width, height);
  return traceRows(pixelsOf(pen));
}

interface DrawPaneProps {
  value: Drawing | undefined;
  member: CastMember | undefined;
  /** What the game shows now, to start from. */
  current: Sprite | undefined;
  onChange: (picture: Drawing) => void;
}

/** Until the first stroke, the picture that is there stays. */
export function DrawPane({ value, member, current, onChange }: DrawPaneProps): ReactNode {
  const helpId = useId();
  const [blankSide, setBlankSide] = useState<number>(FIRST_SIDE);
  const [mark, setMark] = useState(markOf(6));
  const [choice, setChoice] = useState<ToolChoice>({
    tool: 'brush',
    mirrorX: false,
    mirrorY: false,
  });
  const rows = value?.rows ?? blankFor(member, blankSide);
  const covers = member?.fit === 'tile' || member?.role === 'background';
  const change = (next: Rows): void => {
    if (next.join() !== rows.join()) onChange({ kind: 'drawing', rows: next });
  };

  function pickByKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const tool = toolOfKey(event);
    const step = { ',': PALETTE.length - 1, '.': 1 }[event.key];
    if (tool) setChoice({ ...choice, tool });
    else if (step) setMark(markOf(mark === CLEAR ? 0 : (colorOf(mark) + step) % PALETTE.length));
  }

  return (
    <div className={styles.workspace}>
      <div className={styles.easel} onKeyDown={pickByKey}>
        <PixelBoard
          // Another size ends a stroke, and brings the cursor back onto the board.
          key={`${rows[0]?.length} ${rows.length}`}
          {...{ rows, mark, choice, member, helpId }}
          onChange={change}
        />
        {!value && current && (
          <Button
            icon={WandSparkles}
            className={panel.wraps}
            onClick={() => void trace(current, rows, covers).then(change)}
          >
            Start from its picture
          </Button>
        )}
      </div>
      <div className={panel.stack}>
        <Swatches mark={mark} hasEraser onChange={setMark} />
        <ToolButtons choice={choice} onChange={(changes) => setChoice({ ...choice, ...changes })} />
        <div className={panel.line}>
          <SegmentedControl
            label="Size in pixels"
            className={panel.grow}
            value={String(sideOf(rows))}
            options={SIDES}
            onChange={(side) =>
              value ? change(resizeRows(rows, Number(side))) : setBlankSide(Number(side))
            }
          />
          <IconButton
            icon={Trash2}
            label="Clear the drawing"
            aria-disabled={isBlank(rows)}
            onClick={() => change(blankRows(rows[0]?.length ?? 1, rows.length))}
          />
        </div>
        <p id={helpId} className={panel.note}>
          Drag to paint; the right button erases. By keys: arrows move, Space paints, Delete erases,
          and comma and full stop change the colour.
        </p>
      </div>
    </div>
  );
}
