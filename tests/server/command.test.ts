// @vitest-environment node
import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../../server/command';
import { readOptions } from '../../server/options';
import { welcome } from '../../server/welcome';
import { get, makeSite } from './site';

async function run(args, folder = makeSite()) {
  let printed = '';
  const server = await runCommand(args, { folder, print: (text) => (printed += text) });
  onTestFinished(() => void server?.close());
  return { server, printed };
}

test.each([
  [[], undefined, { port: 4263, host: '127.0.0.1' }],
  [[], '8000', { port: 8000 }],
  [['--port', '1234'], 'junk', { port: 1234 }],
  [['-p', '1', '--host'], undefined, { port: 1, host: '0.0.0.0' }],
  [['--host', '--port=2'], undefined, { port: 2, host: '0.0.0.0' }],
  [['--host', '::1'], undefined, { host: '::1' }],
])('%j with PORT=%s means %j', (args, defaultPort, options) => {
  expect(readOptions(args, defaultPort)).toMatchObject(options);
});

test.each([
  [['--port', 'abc'], '--port needs a number from 0 to 65535, not "abc".'],
  [['--port', '70000'], 'not "70000"'],
  [['--port', '-1'], 'not "-1"'],
  [['--port'], '--port needs a number'],
  [['--prot', '80'], 'There is no flag --prot.'],
  [['8080'], '"8080" is not a flag.'],
  [['--host='], 'empty address'],
  [['--host', ''], 'empty address'],
  [[], '$PORT needs a number'],
])('%j is refused: %s', (args, message) => {
  expect(() => readOptions(args, 'junk')).toThrow(message);
});

test('--help lists the flags and starts nothing, even with no build', async () => {
  const { server, printed } = await run(['--help'], `${makeSite()}/none`);
  expect(server).toBeUndefined();
  expect(printed).toMatch(/--port[^]*--host[^]*--help/);
});

test.each([
  [[], '127.0.0.1'],
  [['--host'], '0.0.0.0'],
])('%j listens on %s, and prints where', async (args, address) => {
  const { server, printed } = await run([...args, '--port', '0']);
  expect(server.address().address).toBe(address);
  expect(printed).toContain(`http://127.0.0.1:${server.address().port}/`);
  expect((await get(server, '/')).text).toContain('Home');
});

test('a taken port and a missing build are named', async () => {
  const { port } = (await run(['--port', '0'])).server.address();
  await expect(run(['--port', String(port)])).rejects.toThrow(`Port ${port} is already in use.`);
  await expect(run(['--port', '0'], `${makeSite()}/none`)).rejects.toThrow('npm run build');
});

test('a tablet is given each network address, or told that there is none', () => {
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: '2001:db8::7', family: 'IPv6', internal: false },
  ];
  const everywhere = { address: '0.0.0.0', port: 80 };
  expect(welcome(everywhere, { lo, wifi }).match(/tablet.*/g)).toEqual([
    'tablet on the same network, open http://192.0.2.7:80/',
  ]);
  expect(welcome(everywhere, { lo })).toContain('on no network');
  expect(welcome({ address: '::1', port: 80 }, { lo, wifi })).toMatch(/\[::1]:80\/\n.*--host/);
});

test('a fault ends the process with one line and status 1', () => {
  const args = ['--import', 'tsx', 'server/main.ts', '--prot'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: 'gamebar: There is no flag --prot. See gamebar --help.\n',
  });
});
