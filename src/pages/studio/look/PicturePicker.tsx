import { Brush, Ghost, Image, Smile } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { Picture } from '#kit/look/look.ts';
import type { CastMember } from '#kit/look/members.ts';
import { SegmentedControl } from '#ui/SegmentedControl.tsx';
import panel from '../panel.module.css';
import { CharacterPane } from './CharacterPane';
import { DrawPane } from './DrawPane';
import { ImportPane } from './ImportPane';
import { LetterPane } from './LetterPane';
import styles from './Picker.module.css';
import { Portrait, usePictureSprite } from './Portrait';
import { useDroppedFiles } from './use-dropped-files';
import { useImporter } from './use-importer';

const KINDS = [
  { value: 'character', label: 'Character', icon: Ghost },
  { value: 'letter', label: 'Emoji', icon: Smile },
  { value: 'drawing', label: 'Draw', icon: Brush },
  { value: 'image', label: 'Import', icon: Image },
] as const;
const NO_FILE = 'That was not a picture file. Save the picture first, or copy the picture itself.';

interface PicturePickerProps {
  title: string;
  value: Picture | undefined;
  /**
   * Changes with one `gesture` are one step of Undo. To refuse a picture, throw a message, as
   * `changeLook` does.
   */
  onChange: (picture: Picture, gesture?: object) => void;
  /** Whose place the picture takes, which gives its shape and hit box. Without it, a square. */
  member?: CastMember;
  /** Buttons beside the title. */
  children?: ReactNode;
}

/** Every way to get a picture. Key it by what it edits. */
export function PicturePicker(props: PicturePickerProps): ReactNode {
  const { title, value, onChange, member, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const titleId = useId();
  const [problem, setProblem] = useState<string>();
  const [kind, setKind] = useState(value?.kind ?? 'character');
  // Undo may bring back a picture of another kind.
  const [lastKind, setLastKind] = useState(value?.kind);
  if (value?.kind !== lastKind) {
    setLastKind(value?.kind);
    if (value) setKind(value.kind);
  }
  const current = usePictureSprite(value?.kind === 'drawing' ? undefined : value) ?? member?.sprite;

  function offer(picture: Picture, gesture?: object): boolean {
    try {
      onChange(picture, gesture);
      setProblem(undefined);
      return true;
    } catch (error) {
      setProblem((error as Error).message);
      return false;
    }
  }
  const importer = useImporter(member, offer, setProblem);
  function take(file: File): void {
    setKind('image');
    importer.open(file);
  }
  useDroppedFiles(root, take, () => setProblem(NO_FILE));

  return (
    <div ref={root} role="group" aria-labelledby={titleId} className={styles.picker}>
      <div className={styles.head}>
        <Portrait picture={value} member={member} showsHitBox />
        <div>
          <h2 id={titleId}>{title}</h2>
          {member?.fit === 'tile' && <p>The picture repeats along it.</p>}
          {member?.hitBox && <p>Dashes mark its hit box.</p>}
        </div>
        {children}
      </div>
      <SegmentedControl
        label="Kind of picture"
        hideLabel
        className={styles.kinds}
        value={kind}
        options={KINDS}
        onChange={(next) => {
          setKind(next);
          setProblem(undefined);
        }}
      />
      {problem && (
        <p role="alert" className={panel.problem}>
          {`${problem}\nNothing was changed.`}
        </p>
      )}
      {kind === 'character' && (
        <CharacterPane
          value={value?.kind === kind ? value : undefined}
          isBackground={member?.role === 'background'}
          onChange={offer}
        />
      )}
      {kind === 'letter' && (
        <LetterPane value={value?.kind === kind ? value : undefined} onChange={offer} />
      )}
      {kind === 'drawing' && (
        <DrawPane
          value={value?.kind === kind ? value : undefined}
          onChange={offer}
          {...{ member, current }}
        />
      )}
      {kind === 'image' && <ImportPane importer={importer} />}
    </div>
  );
}
