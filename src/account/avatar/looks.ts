import { REWARDS } from '../progress/rewards';
import { avatarUrl } from './avatar-url';

/** An avatar on offer in Edit Profile. Its price is in rewards.json. */
export interface Look {
  readonly id: string;
  readonly name: string;
  /** DiceBear options. The look without any is the picture that the username gives. */
  readonly traits?: Readonly<Record<string, string>>;
}

function look(name: string, colours: string, eyes: string, mouth: number): Look {
  const [backgroundColor = '', shapeColor = '', ink = ''] = colours.split(' ');
  return {
    id: name.toLowerCase(),
    name,
    traits: {
      backgroundColor,
      shapeColor,
      eyesColor: ink,
      mouthColor: ink,
      eyes: `variant${eyes}`,
      mouth: `variant${mouth}`,
    },
  };
}

export const LOOKS: readonly Look[] = [
  { id: 'original', name: 'Original' },
  look('Mint', '14594a 8ff0c8 0b2a24', '2W14', 1),
  look('Peach', 'a8433a ffc9a3 3d1410', '4W14', 2),
  look('Sky', '2451a6 a9dcff 0d1f45', '5W12', 3),
  look('Lime', '38206b c6f432 1d1238', '3W16', 4),
  look('Berry', 'ffd9ec b0185f ffffff', '6W14', 5),
  look('Lagoon', 'ffe9a8 0b8a96 ffffff', '7W16', 2),
  look('Ember', '2b0d0d ff5a2a fff3c4', '8W14', 4),
  look('Midnight', '7c6bff 120e2e 7df9ff', '9W16', 1),
  look('Neon', '0a0a1f ff2bd6 eaff00', '1W16', 5),
  look('Ghost', '3a4160 f6f7ff 3a4160', '5W16', 4),
  look('Gold', '4a2c00 ffcf33 4a2c00', '6W16', 3),
];

const PRICES: Readonly<Record<string, number>> = REWARDS.avatarPrices;
export const priceOf = (lookId: string): number => PRICES[lookId] ?? 0;

export function lookUrl(lookId: string, username: string): string {
  const { traits } = LOOKS.find(({ id }) => id === lookId) ?? {};
  return traits ? avatarUrl(lookId, traits) : avatarUrl(username);
}
