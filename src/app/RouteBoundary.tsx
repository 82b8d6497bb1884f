import { RotateCw, Unplug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { announceAppReady } from '../lib/prerendered';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { usePageTitle } from '../ui/use-page-title';
import { PageLoadError } from './lazy-page';

function PageFault({ error }: { error: unknown }): ReactNode {
  const [title, text] =
    error instanceof PageLoadError
      ? ['This page did not load', 'Check your connection, then try again.']
      : ['Something went wrong', String(error)];
  usePageTitle(title);
  return (
    <div role="alert">
      <EmptyState icon={Unplug} heading="h1" title={title} text={text}>
        {/* Browsers remember a failed import, so only a reload asks for it again. */}
        <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
          Retry
        </Button>
      </EmptyState>
    </div>
  );
}

interface Props {
  path: string;
  children: ReactNode;
}

interface State {
  path: string;
  fault?: { error: unknown };
}

/** Keeps one page's fault from the rest of the portal, and forgets it on the next page. */
export class RouteBoundary extends Component<Props, State> {
  override state: State = { path: this.props.path };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { fault: { error } };
  }

  static getDerivedStateFromProps({ path }: Props, state: State): State | null {
    return path === state.path ? null : { path, fault: undefined };
  }

  override componentDidCatch(): void {
    announceAppReady();
  }

  override render(): ReactNode {
    const { fault } = this.state;
    return fault ? <PageFault error={fault.error} /> : this.props.children;
  }
}
