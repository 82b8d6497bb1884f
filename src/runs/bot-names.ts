import type { SkillId } from '../../scenes/kit/contract/bot';

export const BOT_NAMES: Readonly<Record<SkillId, string>> = {
  novice: 'Novice bot',
  regular: 'Regular bot',
  expert: 'Expert bot',
};

export const BOT_SKILLS = Object.keys(BOT_NAMES) as SkillId[];
