import type { Figure } from '../kit/contract/run';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { fleetSpan, landingLine, MARGIN } from './layout';
import type { InvadersTuning } from './tuning';

/** For a full fleet in the first wave. */
export function invaderFigures(tuning: InvadersTuning): Figure[] {
  const { rows, columns, marchSpeed, bulletSpeed, bombSpeed } = tuning;
  const sky = landingLine(tuning) - tuning.fleetTop - fleetSpan(rows, tuning);
  const crossing = (tuning.fieldWidth - 2 * MARGIN - fleetSpan(columns, tuning)) / marchSpeed;
  const times: [string, number][] = [
    ['Time between drops', crossing],
    ['Time to land if none is shot', crossing * (Math.ceil(sky / tuning.drop) - 0.5)],
    ['Time to clear with no miss', rows * columns * tuning.fireCooldown],
  ];
  if (bombSpeed > 0) times.push(['Time to dodge a bomb', sky / bombSpeed]);
  return [
    ...times.map(([label, ticks]) => ({ label, value: ticks / TICKS_PER_SECOND, unit: 's' })),
    { label: 'Lead on the front rank', value: (sky / bulletSpeed) * marchSpeed, unit: 'px' },
  ];
}
