import type { SkillId } from '#kit/contract/bot.ts';

export const BOT_NAMES: Readonly<Record<SkillId, string>> = {
  novice: 'Novice bot',
  regular: 'Regular bot',
  expert: 'Expert bot',
};

export const BOT_SKILLS = Object.keys(BOT_NAMES) as SkillId[];
