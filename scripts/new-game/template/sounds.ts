import { LOSE_JINGLE, melody } from '../../../scenes/kit/stage/sound';

export const sounds = { catch: melody('triangle', [784, 1175], 0.06), miss: LOSE_JINGLE };
