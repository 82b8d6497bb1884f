import {
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { readText } from '#lib/read-text.ts';
import { FileButton } from '#ui/FileButton.tsx';
import panel from '../panel.module.css';
import { useAttempt } from '../share/use-attempt';
import styles from './PasteBox.module.css';

/** Past this, reading the text and restarting the game at each key would hold up the typing. */
const LONG_TEXT = 1500;
const PAUSE_MS = 400;

async function textOfFile(file: File, maxLength: number): Promise<string> {
  // No character takes more than four bytes.
  const text = await readText(file.slice(0, 4 * maxLength + 4));
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw new Error(`${file.name} is not UTF-8 text. Save it as “CSV UTF-8”, or paste its cells.`);
  }
  if (text.length > maxLength) {
    throw new Error(`${file.name} is over ${maxLength.toLocaleString('en')} characters long.`);
  }
  if (!text.trim()) throw new Error(`${file.name} is empty.`);
  return text.replace(/\r\n?/g, '\n');
}

interface PasteBoxProps {
  label: string;
  help: string;
  placeholder: string;
  maxLength: number;
  text: string;
  onType: (text: string) => void;
  onFile: (text: string) => void;
}

/** Takes text that is typed, pasted, or in a file that is dropped or picked. */
export function PasteBox(props: PasteBoxProps): ReactNode {
  const { label, help, placeholder, maxLength, text, onType, onFile } = props;
  const id = useId();
  const [attempt, feedback] = useAttempt();
  /** Typing that has not been passed on yet. */
  const [waiting, setWaiting] = useState<string>();
  const shown = waiting ?? text;
  const field = useRef<HTMLTextAreaElement>(null);
  // With a `value`, React would rewrite the element's children at each key, which restyles the page.
  useLayoutEffect(() => {
    if (field.current && field.current.value !== shown) field.current.value = shown;
  });

  function pass(typed = waiting): void {
    setWaiting(undefined);
    // What is cut is far past the limit, and would only fill the browser's storage.
    if (typed !== undefined) onType(typed.slice(0, maxLength + 1));
  }
  const passWaiting = useEffectEvent(() => pass());
  useEffect(() => {
    if (waiting === undefined) return undefined;
    const passNow = (): void => passWaiting();
    const timer = setTimeout(passNow, PAUSE_MS);
    window.addEventListener('beforeunload', passNow);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('beforeunload', passNow);
    };
  }, [waiting]);

  const open = (file: File): void =>
    attempt(async () => {
      onFile(await textOfFile(file, maxLength));
      setWaiting(undefined);
      return '';
    });

  return (
    <div className={panel.labelled}>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        data-typing
        aria-describedby={`${id}-help`}
        autoCapitalize="off"
        placeholder={placeholder}
        className={styles.box}
        ref={field}
        onChange={({ target: { value } }) => {
          const isOneKey = Math.abs(value.length - shown.length) <= 1;
          if (isOneKey && value.length > LONG_TEXT) setWaiting(value);
          else pass(value);
        }}
        onBlur={() => pass()}
        onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
        onDrop={(event) => {
          const [file] = event.dataTransfer.files;
          if (!file) return;
          event.preventDefault();
          open(file);
        }}
      />
      <p id={`${id}-help`} className={panel.note}>
        {help}
      </p>
      <FileButton label="CSV or text file" accept=".csv,.tsv,.txt,text/*" onFile={open}>
        Open a file
      </FileButton>
      {feedback}
    </div>
  );
}
