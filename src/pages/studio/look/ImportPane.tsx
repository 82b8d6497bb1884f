import type { ReactNode } from 'react';
import { FileButton } from '#ui/FileButton.tsx';
import panel from '../panel.module.css';
import { IMAGE_LIMITS, IMAGE_TYPES } from './check-image';
import { Cropper } from './Cropper';
import styles from './Picker.module.css';
import type { Importer } from './use-importer';

export function ImportPane({ importer }: { importer: Importer }): ReactNode {
  const { opened, place, isBackground, isReading, open, recrop } = importer;
  const button = (
    <FileButton
      label="Picture file"
      accept={IMAGE_TYPES}
      variant={opened ? 'secondary' : 'primary'}
      onFile={open}
    >
      {isReading ? 'Reading…' : 'Choose a picture'}
    </FileButton>
  );
  if (opened) {
    const { image, crop } = opened;
    return (
      <Cropper
        picture={image.canvas}
        hasShapes={!isBackground}
        onChange={recrop}
        {...{ place, crop }}
      >
        {button}
      </Cropper>
    );
  }
  return (
    <div className={styles.drop}>
      {button}
      <p className={panel.note}>
        Or drop or paste one here: a PNG, JPEG, WebP or SVG of up to {IMAGE_LIMITS.megabytes} MB and{' '}
        {IMAGE_LIMITS.megapixels} megapixels. Only a small copy is kept, and nothing is uploaded.
      </p>
    </div>
  );
}
