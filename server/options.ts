import { parseArgs } from 'node:util';
import { SITE_NAME } from '#lib/site.ts';

const DEFAULT_PORT = '4263';
const LOOPBACK = '127.0.0.1';
export const EVERY_ADDRESS = '0.0.0.0';

export const HELP = `Serves the ${SITE_NAME} arcade.

Usage: gamebar [--port NUMBER] [--host [ADDRESS]]

  -p, --port NUMBER   The port: by default $PORT, else ${DEFAULT_PORT}. 0 picks a free one.
      --host          Let other devices on this network play, and print the address for them.
      --host ADDRESS  Listen on that address alone. The default is ${LOOPBACK}.
  -h, --help          Show this text.`;

/** A fault that the person at the terminal can mend. It is shown without a stack. */
export class CommandError extends Error {}

export interface Options {
  port: number;
  host: string;
  help: boolean;
}

function readPort(text: string | undefined, source: string): number {
  if (text && /^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  const given = text === undefined ? '' : `, not "${text}"`;
  throw new CommandError(`${source} needs a number from 0 to 65535${given}.`);
}

export function readOptions(args: readonly string[], defaultPort?: string): Options {
  // parseArgs has no optional values, so a bare --host gets its value here.
  const filled = args.map((arg, index) =>
    arg === '--host' && (args[index + 1] ?? '-').startsWith('-') ? `--host=${EVERY_ADDRESS}` : arg,
  );
  const { tokens } = parseArgs({
    args: filled,
    strict: false,
    tokens: true,
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });

  let port: number | undefined;
  let host = LOOPBACK;
  let help = false;
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') {
      throw new CommandError(`"${token.value}" is not a flag. See gamebar --help.`);
    }
    if (token.name === 'help') help = true;
    else if (token.name === 'port') port = readPort(token.value, '--port');
    else if (token.name !== 'host') {
      throw new CommandError(`There is no flag ${token.rawName}. See gamebar --help.`);
    } else if (token.value) host = token.value;
    // Node takes an empty address to mean all of them, and an unset shell variable must not.
    else throw new CommandError('--host was given an empty address.');
  }
  if (help) return { port: 0, host, help };
  return { port: port ?? readPort(defaultPort || DEFAULT_PORT, '$PORT'), host, help };
}
