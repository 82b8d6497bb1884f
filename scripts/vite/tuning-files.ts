import type { Plugin, ViteDevServer } from 'vite';
import { FILE_EVENT, SAVE_PATH, type FileUpdate } from '../../src/pages/tune/dev/protocol.ts';
import { TuningProject } from './tuning-project.ts';
import { saveEndpoint } from './tuning-save.ts';
import { variantFiles } from './variant-files.ts';

/** The build fails on a bad tuning.json, in the words that the page would use. */
function checkAtBuild(): Plugin {
  let project: TuningProject;
  return {
    name: 'tuning-check',
    apply: 'build',
    enforce: 'pre',
    configResolved: ({ root }) => void (project = new TuningProject(root)),
    load: {
      filter: { id: /tuning\.json$/ },
      async handler(path) {
        const gameId = project.gameOf(path);
        if (!gameId) return undefined;
        const { file, problem } = await project.check(gameId);
        return problem ? this.error(problem) : JSON.stringify(file);
      },
    },
  };
}

/** The dev server saves tunings, passes hand edits on, and serves the last good one past a bad one. */
function serveLive(): Plugin {
  let server: ViteDevServer;
  let project: TuningProject;
  const textAtStart = new Map<string, string>();
  const lastGood = new Map<string, unknown>();
  const faults = new Map<string, FileUpdate>();

  async function look(gameId: string): Promise<FileUpdate> {
    const update = { gameId, ...(await project.check(gameId)) };
    if (update.problem) {
      faults.set(gameId, update);
      server.config.logger.error(update.problem, { timestamp: true });
    } else {
      faults.delete(gameId);
      lastGood.set(gameId, update.file);
    }
    return update;
  }

  return {
    name: 'tuning-live',
    apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',
    enforce: 'pre',

    configureServer(devServer) {
      server = devServer;
      project = new TuningProject(server.config.root);
      for (const id of project.gameIds()) textAtStart.set(id, project.read(id));
      server.middlewares.use(server.config.base + SAVE_PATH, saveEndpoint(project));
      server.ws.on(FILE_EVENT, (_data, client) => {
        for (const update of faults.values()) client.send(FILE_EVENT, update);
      });
    },

    transformIndexHtml: {
      order: 'pre',
      // The portal only: the tests' lab page has no React to show a fault with.
      handler: (_html, { path }) =>
        path !== '/index.html'
          ? []
          : [{ tag: 'script', attrs: { type: 'module', src: '/src/pages/tune/dev/watch.tsx' } }],
    },

    async load(path) {
      const gameId = project.gameOf(path);
      if (!gameId) return undefined;
      const update = await look(gameId);
      if (update.problem) server.ws.send(FILE_EVENT, update);
      const file =
        lastGood.get(gameId) ?? (await project.check(gameId, textAtStart.get(gameId))).file;
      return file ? JSON.stringify(file) : this.error(update.problem ?? '');
    },

    async hotUpdate({ type, file, read }) {
      const gameId = project.gameOf(file);
      if (!gameId || type === 'delete') return undefined;
      if (this.environment.name === 'client') {
        // This waits out an editor that empties the file before it writes.
        await read();
        server.ws.send(FILE_EVENT, await look(gameId));
      }
      return [];
    },
  };
}

export function tuningFiles(): Plugin[] {
  return [checkAtBuild(), serveLive(), variantFiles()];
}
