import { Maximize2 } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { MAX_QR_LENGTH, qrPicture } from './qr-picture';
import styles from './share.module.css';

/** A camera needs about this many of a screen's pixels for each square. */
const SQUARE_PIXELS = 3;
const LEAST_SIDE = 168;
/** A code of more squares may not fit the dialog at that size. */
const DENSE_SQUARES = 100;

/** A link's QR code, which can fill the screen for a projector. */
export function QrCode({ link: latest }: { link: string }): ReactNode {
  // A name that is being typed changes the link, and a large code is slow to work out.
  const link = useDeferredValue(latest);
  const picture = useMemo(() => qrPicture(link), [link]);
  const [isLarge, setLarge] = useState(false);
  if (!picture) {
    return (
      <p className={styles.note}>
        This link is too long for a QR code. It has {formatNumber(link.length)} characters, and a
        code holds {formatNumber(MAX_QR_LENGTH)}.
      </p>
    );
  }

  const { url, squares } = picture;
  const side = squares * Math.max(SQUARE_PIXELS, Math.ceil(LEAST_SIDE / squares));
  const isDense = squares > DENSE_SQUARES;
  const shrink = (): void => setLarge(false);
  return (
    <div className={styles.code} data-dense={isDense || undefined}>
      <img src={url} alt="QR code of the link" width={side} onClick={() => setLarge(true)} />
      <div>
        <p className={styles.note}>
          {isDense
            ? 'A long link makes a dense code. Enlarge it if a camera cannot read it.'
            : 'Point a camera at the code to open the link on another device.'}
        </p>
        <Button icon={Maximize2} onClick={() => setLarge(true)}>
          Enlarge
        </Button>
      </div>
      {isLarge && (
        <Dialog title="QR code" className={styles.large} onClose={shrink} onClick={shrink}>
          <img src={url} alt="QR code of the link, enlarged" />
        </Dialog>
      )}
    </div>
  );
}
