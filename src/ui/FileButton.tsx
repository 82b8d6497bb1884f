import { Upload } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './Button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** Names the file input. */
  label: string;
  accept?: string;
  onFile: (file: File) => void;
}

/** Opens the file picker. The same file can be chosen twice in a row. */
export function FileButton({ label, accept, onFile, ...button }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        hidden
        type="file"
        disabled={button.disabled}
        accept={accept}
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          target.value = '';
        }}
      />
    </>
  );
}
