import type { Progress } from '../../account/progress/schema';
import type { User } from '../../account/user';

export interface ProfileProps {
  user: User;
  progress: Progress;
}
