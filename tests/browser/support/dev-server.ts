import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { createServer } from 'vite';
import { copyProject } from '../../pages/tune/project-copy';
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
    let server;
    try {
      symlinkSync(
        path.resolve('node_modules'),
        path.join(project.root, 'node_modules'),
        'junction',
      );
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
      project.remove();
    }
  },
  baseURL: ({ project }, run) => run(project.origin),
});
