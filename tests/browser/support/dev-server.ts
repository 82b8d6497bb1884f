import path from 'node:path';
import { createServer } from 'vite';
import { copyProject } from '../../pages/studio/project-copy';
import { test } from './test';

/** Its own dev server, on a temporary copy of the project. */
export const devTest = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads this pattern.
  project: async ({}, run) => {
    const project = copyProject([
      'package.json',
      'index.html',
      'assets',
      'scenes',
      'src',
      'tests/games/flappy-bird/specified.json',
    ]);
    // Building the lab has left it at "production", in which React has no hot updates.
    const { NODE_ENV } = process.env;
    process.env.NODE_ENV = 'development';
    let server;
    try {
      server = await createServer({
        root: project.root,
        configFile: path.resolve('vite.config.ts'),
        logLevel: 'silent',
        server: { host: '127.0.0.1', port: 0, fs: { strict: false } },
      });
      await server.listen();
      await run({ ...project, origin: new URL(server.resolvedUrls.local[0]).origin });
    } finally {
      await server?.close();
      process.env.NODE_ENV = NODE_ENV;
      project.remove();
    }
  },
  baseURL: ({ project }, run) => run(project.origin),
});
