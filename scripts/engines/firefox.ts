import { launch } from 'puppeteer-core';
import { findProgram, NotInstalled, type Driver } from './driver';

/** Playwright drives only its own patched Firefox; WebDriver BiDi drives the one that people use. */
export async function openFirefox(): Promise<Driver> {
  const executablePath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');
  if (!executablePath) {
    throw new NotInstalled('Run `apt-get install firefox-esr`, or set FIREFOX_PATH to a Firefox.');
  }
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    tap: (x, y) => page.touchscreen.tap(x, y),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
