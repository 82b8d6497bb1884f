#!/usr/bin/env node
import path from 'node:path';
import { runCommand } from './command';
import { CommandError } from './options';

try {
  await runCommand(process.argv.slice(2), {
    folder: path.resolve(import.meta.dirname, '../dist'),
    defaultPort: process.env.PORT,
    print: console.log,
  });
} catch (error) {
  if (!(error instanceof CommandError)) throw error;
  console.error(`gamebar: ${error.message}`);
  process.exitCode = 1;
}
