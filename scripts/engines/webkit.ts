import { spawn } from 'node:child_process';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram, NotInstalled, type Driver } from './driver';

const PATIENCE_MS = 120_000;

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts WebKitGTK's driver, on a virtual screen if there is no real one. Returns how to stop it. */
function startDriver(port: number): () => void {
  const driver = findProgram('WebKitWebDriver');
  if (!driver) throw new NotInstalled('Run `apt-get install webkit2gtk-driver` (Linux only).');
  const hasScreen = process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY;
  const xvfb = hasScreen ? undefined : findProgram('xvfb-run');
  if (!hasScreen && !xvfb) {
    throw new NotInstalled('There is no screen. Run `apt-get install xvfb xauth`.');
  }
  const flags = ['--host=127.0.0.1', `--port=${port}`];
  // In a process group of its own, so that the screen and the browser go with it.
  const { pid } = spawn(xvfb ?? driver, xvfb ? ['-a', driver, ...flags] : flags, {
    detached: true,
    stdio: 'ignore',
  });
  const stop = (): void => {
    process.off('exit', stop);
    try {
      if (pid) process.kill(-pid);
    } catch {
      // It has gone already.
    }
  };
  process.on('exit', stop);
  return stop;
}

/** WebKitGTK over classic WebDriver, of which six commands are enough. */
export async function openWebKit(): Promise<Driver> {
  const port = await freePort();
  const stop = startDriver(port);

  async function send<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebKitWebDriver: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await send('GET', '/status').catch(() => false))) {
      if (Date.now() > deadline) throw new Error('WebKitWebDriver did not start.');
      await sleep(200);
    }
    const { sessionId, capabilities } = await send<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>('POST', '/session', {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
    });
    const session = `/session/${sessionId}`;
    const act = (device: object, ...actions: object[]): Promise<unknown> =>
      send('POST', `${session}/actions`, { actions: [{ ...device, actions }] });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return (${expression});`, args: [] }),
      press(key) {
        const value = key === 'Enter' ? '\uE006' : key;
        return act(
          { type: 'key', id: 'keys' },
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        );
      },
      tap: (x, y) =>
        act(
          { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' } },
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ),
      screenshot: () => send('GET', `${session}/screenshot`),
      close: () => send<void>('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
