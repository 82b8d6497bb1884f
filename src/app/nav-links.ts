import { Gamepad2, House, Trophy, type LucideIcon } from 'lucide-react';

/** The main pages, as the navigation bar and its mobile menu list them. */
export const NAV_LINKS: readonly { to: string; label: string; icon: LucideIcon }[] = [
  { to: '/', label: 'Home', icon: House },
  { to: '/games', label: 'Games', icon: Gamepad2 },
  { to: '/leaderboard', label: 'Leaderboard', icon: Trophy },
];
