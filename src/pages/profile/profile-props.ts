import type { Progress } from '#account/progress/schema.ts';
import type { User } from '#account/user.ts';

export interface ProfileProps {
  user: User;
  progress: Progress;
}
