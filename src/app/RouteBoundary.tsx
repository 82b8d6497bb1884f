import { Component, type ReactNode } from 'react';
import { PageFault } from './PageFault';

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

  override render(): ReactNode {
    const { fault } = this.state;
    if (!fault) return this.props.children;
    return <PageFault title="Something went wrong" text={String(fault.error)} />;
  }
}
