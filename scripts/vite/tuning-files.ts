import type { Plugin } from 'vite';
import { FILE_EVENT, SAVE_PATH, type FileUpdate } from '#pages/studio/dev/protocol.ts';
import type { DataFile } from './data-file.ts';
import { TUNING, TuningProject } from './tuning-project.ts';
import { saveEndpoint } from './tuning-save.ts';
import { variantFiles } from './variant-files.ts';
import { VariantProject } from './variant-project.ts';
import { Workspace } from './workspace.ts';

const DATA_FILE = /\/(tuning|levels|words|deck)\.json$/;

/** The build fails on a bad tuning.json or levels file, in the words that the page would use. */
function checkAtBuild(workspace: Workspace): Plugin {
  return {
    name: 'tuning-check',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: DATA_FILE },
      async handler(path) {
        const reading = await workspace.project.fileAt(path)?.check();
        if (!reading) return undefined;
        return reading.problem ? this.error(reading.problem) : JSON.stringify(reading.file);
      },
    },
  };
}

async function updateOf(data: DataFile): Promise<FileUpdate> {
  const { file, problem } = await data.check();
  const contents = data.name === TUNING ? { file } : { levelsFile: file };
  return { gameId: data.gameId, path: data.path, problem, ...contents };
}

/** The dev server saves and publishes, passes hand edits on, and serves the last good file past a bad one. */
function serveLive(workspace: Workspace): Plugin {
  return {
    name: 'tuning-live',
    apply: (_config, { command, mode }) => command === 'serve' && mode !== 'test',
    enforce: 'pre',

    configureServer(server) {
      workspace.server = server;
      const endpoint = saveEndpoint(workspace.project, workspace.variants);
      server.middlewares.use(server.config.base + SAVE_PATH, endpoint);
      server.ws.on(FILE_EVENT, (_data, client) => {
        for (const update of workspace.faults.values()) client.send(FILE_EVENT, update);
      });
    },

    transformIndexHtml: {
      order: 'pre',
      // The portal only: the tests' lab page has no React to show a fault with.
      handler: (_html, { path }) =>
        path !== '/index.html'
          ? []
          : [{ tag: 'script', attrs: { type: 'module', src: '/src/pages/studio/dev/watch.tsx' } }],
    },

    async load(path) {
      const data = workspace.project.fileAt(path);
      if (!data) return undefined;
      const update = await updateOf(data);
      if (update.problem) workspace.report(update);
      return JSON.stringify(await data.lastGood());
    },

    async hotUpdate({ type, file, read }) {
      const data = type !== 'delete' && workspace.project.fileAt(file);
      if (!data) return undefined;
      if (this.environment.name === 'client') {
        // This waits out an editor that empties the file before it writes.
        await read();
        workspace.report(await updateOf(data));
      }
      return [];
    },
  };
}

export function tuningFiles(): Plugin[] {
  const workspace = new Workspace();
  const start: Plugin = {
    name: 'tuning-workspace',
    configResolved(config) {
      workspace.config = config;
      workspace.project = new TuningProject(config.root);
      workspace.variants = new VariantProject(workspace.project);
    },
  };
  return [start, checkAtBuild(workspace), serveLive(workspace), variantFiles(workspace)];
}
