import { Brush, MoveHorizontal, MoveVertical, PaintBucket, Slash, Square } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import type { Mirrors, Tool } from './shapes';
import styles from './ToolButtons.module.css';

const TOOLS = [
  { tool: 'brush', icon: Brush, label: 'Brush', letter: 'B' },
  { tool: 'line', icon: Slash, label: 'Line', letter: 'L' },
  { tool: 'rectangle', icon: Square, label: 'Rectangle', letter: 'R' },
  { tool: 'fill', icon: PaintBucket, label: 'Fill', letter: 'F' },
] as const;
const MIRRORS = [
  { key: 'mirrorX', icon: MoveHorizontal, label: 'Mirror left and right' },
  { key: 'mirrorY', icon: MoveVertical, label: 'Mirror top and bottom' },
] as const;

export interface ToolChoice extends Mirrors {
  readonly tool: Tool;
}

/** A layout with no Latin letters has its shortcuts where QWERTY does. */
export function toolOfKey({ key, code }: KeyboardEvent): Tool | undefined {
  const pressed = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
  return TOOLS.find(({ letter }) => letter === pressed)?.tool;
}

interface ToolButtonsProps {
  choice: ToolChoice;
  onChange: (changes: Partial<ToolChoice>) => void;
}

export function ToolButtons({ choice, onChange }: ToolButtonsProps): ReactNode {
  return (
    <div role="group" aria-label="Tool" className={styles.tools}>
      {TOOLS.map(({ tool, icon, label, letter }) => (
        <Button
          key={tool}
          icon={icon}
          title={`Key ${letter}`}
          aria-pressed={tool === choice.tool}
          className={panel.toggle}
          onClick={() => onChange({ tool: tool === choice.tool ? 'brush' : tool })}
        >
          {label}
        </Button>
      ))}
      {MIRRORS.map(({ key, icon, label }) => (
        <Button
          key={key}
          icon={icon}
          aria-label={label}
          title={label}
          aria-pressed={choice[key]}
          className={panel.toggle}
          onClick={() => onChange({ [key]: !choice[key] })}
        >
          Mirror
        </Button>
      ))}
    </div>
  );
}
