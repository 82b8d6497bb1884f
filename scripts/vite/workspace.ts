import type { ResolvedConfig, ViteDevServer } from 'vite';
import { FILE_EVENT, type FileUpdate } from '#pages/studio/dev/protocol.ts';
import type { TuningProject } from './tuning-project.ts';
import type { VariantProject } from './variant-project.ts';

/** What the plugins for a game's data files share. It is filled in as Vite starts. */
export class Workspace {
  config!: ResolvedConfig;
  project!: TuningProject;
  variants!: VariantProject;
  /** Only under `npm run dev`. */
  server?: ViteDevServer;
  /** By path. */
  readonly faults = new Map<string, FileUpdate>();

  /** Tells the terminal of a fault, and every open page of either a fault or good contents. */
  report(update: FileUpdate): void {
    this.faults.delete(update.path);
    if (update.problem) {
      this.faults.set(update.path, update);
      this.config.logger.error(update.problem, { timestamp: true });
    }
    this.server?.ws.send(FILE_EVENT, update);
  }
}
