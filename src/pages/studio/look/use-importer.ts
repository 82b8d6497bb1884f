import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { MAX_IMAGE_SIDE, type Picture } from '#kit/look/look.ts';
import type { CastMember } from '#kit/look/members.ts';
import { frameOf, type Crop, type Size } from './crop';
import { cutPicture, openImage, type OpenedImage } from './import-image';

const CHARACTER_SIDE = 128;
const SQUARE = { width: 1, height: 1 };

interface Opened {
  readonly image: OpenedImage;
  readonly crop: Crop;
}

export interface Importer {
  /** The last file, for as long as the picker is open. */
  readonly opened: Opened | undefined;
  readonly place: Size;
  readonly isBackground: boolean;
  readonly isReading: boolean;
  /** Uses a file at once, in a likely crop. */
  readonly open: (file: File) => void;
  readonly recrop: (crop: Crop, gesture?: object) => void;
}

/** `offer` says whether the picture was taken. */
export function useImporter(
  member: CastMember | undefined,
  offer: (picture: Picture, gesture?: object) => boolean,
  refuse: (message: string) => void,
): Importer {
  const [opened, setOpened] = useState<Opened>();
  const [isReading, setReading] = useState(false);
  const isBackground = member?.role === 'background';
  const place = member && member.fit !== 'tile' ? member.box : SQUARE;

  function apply({ image, crop }: Opened, gesture?: object): void {
    const frame = frameOf(crop, image.canvas, place);
    const side = isBackground && !image.isPixelArt ? MAX_IMAGE_SIDE : CHARACTER_SIDE;
    if (offer(cutPicture(image, frame, side, crop.shape === 'round'), gesture))
      setOpened({ image, crop });
  }

  // The design may change while a large file is read, and the picture must join what it is by then.
  const latest = useRef(apply);
  useLayoutEffect(() => void (latest.current = apply));
  const wanted = useRef<File>(undefined);
  useEffect(() => () => void (wanted.current = undefined), []);

  async function open(file: File): Promise<void> {
    wanted.current = file;
    setReading(true);
    try {
      const image = await openImage(file);
      const middle = { x: image.canvas.width / 2, y: image.canvas.height / 2 };
      const shape = isBackground || image.isPhoto ? 'box' : 'whole';
      if (wanted.current === file) latest.current({ image, crop: { shape, zoom: 100, middle } });
    } catch (error) {
      if (wanted.current === file) refuse((error as Error).message);
    }
    if (wanted.current === file) setReading(false);
  }

  return {
    opened,
    place,
    isBackground,
    isReading,
    open: (file) => void open(file),
    recrop: (crop, gesture) => opened && apply({ ...opened, crop }, gesture),
  };
}
