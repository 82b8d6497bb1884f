import type { ReactNode } from 'react';
import { within } from '#kit/look/dress.ts';
import { CLEAR, PALETTE, type Drawing } from '#kit/look/look.ts';
import type { CastMember } from '#kit/look/members.ts';
import type { Box } from '#kit/run/maths.ts';
import { CellGrid } from '../drawing/CellGrid';
import type { ToolChoice } from '../drawing/ToolButtons';
import { useStrokes } from '../drawing/use-strokes';
import styles from './Picker.module.css';
import { COLOR_NAMES, colorOf, paintRows, sideOf } from './pixels';
import { HitBox } from './Portrait';

/** In the units of the `<svg>`, which set the weight of its lines. */
const BOARD_SIDE = 384;

/** The part of the board that the member's hit box covers. A repeated picture has no one place. */
function hitBoxOn(board: Box, { hitBox, box, fit }: CastMember): Box | undefined {
  if (!hitBox || fit === 'tile') return undefined;
  const choose = fit === 'cover' ? Math.max : Math.min;
  const drawn = fit === 'stretch' ? box : within({ ...board, svg: '' }, box, choose);
  const [across, down] = [board.width / drawn.width, board.height / drawn.height];
  const x = Math.max(0, (hitBox.x - drawn.x) * across);
  const y = Math.max(0, (hitBox.y - drawn.y) * down);
  const right = Math.min(board.width, (hitBox.x + hitBox.width - drawn.x) * across);
  const bottom = Math.min(board.height, (hitBox.y + hitBox.height - drawn.y) * down);
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

const lookOf = (mark: string): { content: string; fill?: string } =>
  mark === CLEAR
    ? { content: 'Clear' }
    : { content: COLOR_NAMES[colorOf(mark)] ?? '', fill: PALETTE[colorOf(mark)] };

interface PixelBoardProps {
  rows: Drawing['rows'];
  /** What a stroke lays down. */
  mark: string;
  choice: ToolChoice;
  member: CastMember | undefined;
  helpId: string;
  onChange: (rows: Drawing['rows']) => void;
}

export function PixelBoard(props: PixelBoardProps): ReactNode {
  const { rows, mark, choice, member, helpId, onChange } = props;
  const columns = rows[0]?.length ?? 1;
  const strokes = useStrokes({
    size: { columns, rows: rows.length },
    tool: choice.tool,
    pictureId: member?.id ?? '',
    onStroke: (stroke) => onChange(paintRows(rows, stroke, mark, choice)),
  });
  const cell = BOARD_SIDE / sideOf(rows);
  const box = { x: 0, y: 0, width: columns * cell, height: rows.length * cell };
  const hitBox = member && hitBoxOn(box, member);

  return (
    <svg
      viewBox={`0 0 ${box.width} ${box.height}`}
      className={styles.board}
      style={{
        maxWidth: `calc(var(--board-height) * ${columns / rows.length})`,
        backgroundSize: `${200 / columns}% ${200 / rows.length}%`,
      }}
    >
      <CellGrid
        label="Drawing"
        rows={strokes.stroke ? paintRows(rows, strokes.stroke, mark, choice) : rows}
        {...{ helpId, box, strokes, lookOf }}
      >
        {hitBox && <HitBox box={hitBox} />}
      </CellGrid>
    </svg>
  );
}
