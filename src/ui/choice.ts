import type { LucideIcon } from 'lucide-react';

/** What a Select and a SegmentedControl share, so that one can stand in for the other. */
export interface ChoiceProps<Value extends string> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  value: Value;
  options: readonly { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
  disabled?: boolean;
  className?: string;
}
