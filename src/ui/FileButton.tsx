import { Upload } from 'lucide-react';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from './Button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  /** Names the file input. */
  label: string;
  accept?: string;
  onFile?: (file: File) => void;
  /** With this, several can be chosen. */
  onFiles?: (files: File[]) => void;
}

/** Opens the file picker. The same file can be chosen twice in a row. */
export function FileButton(props: FileButtonProps): ReactNode {
  const { label, accept, onFile, onFiles, ...button } = props;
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
        multiple={Boolean(onFiles)}
        aria-label={label}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          if (files[0]) onFile?.(files[0]);
          if (files[0]) onFiles?.(files);
          target.value = '';
        }}
      />
    </>
  );
}
