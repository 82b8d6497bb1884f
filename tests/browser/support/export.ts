import { pathToFileURL } from 'node:url';

/** Presses a button that downloads a file, and saves that file. */
export async function download(page, button, path) {
  const coming = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  const file = await coming;
  await file.saveAs(path);
  return { path, name: file.suggestedFilename(), url: pathToFileURL(path).href };
}
