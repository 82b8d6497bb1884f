import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { createServer } from './create-server';
import { CommandError, HELP, readOptions, type Options } from './options';
import { welcome } from './welcome';

interface Surroundings {
  /** The built site. */
  folder: string;
  defaultPort?: string;
  print: (text: string) => void;
}

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: Options): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not open port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. A bare --host listens on all of them.`;
    default:
      return `Could not listen on ${host}, port ${port}: ${message}`;
  }
}

/** The `gamebar` command. Gives the listening server, unless only help was asked for. */
export async function runCommand(
  args: readonly string[],
  { folder, defaultPort, print }: Surroundings,
): Promise<Server | undefined> {
  const options = readOptions(args, defaultPort);
  if (options.help) {
    print(HELP);
    return undefined;
  }
  if (!existsSync(path.join(folder, 'index.html'))) {
    throw new CommandError(`There is no built site in ${folder}. Run "npm run build" first.`);
  }
  const server = createServer(folder).listen(options.port, options.host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new CommandError(explain(cause, options), { cause });
  });
  print(welcome(server.address() as AddressInfo));
  return server;
}
