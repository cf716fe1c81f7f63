import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { BookError } from '../../../model/error.ts';
import { FLAGS } from './browser-flags.ts';

type Machine = Pick<NodeJS.Process, 'platform' | 'env'>;

const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge', 'Google Chrome Canary'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'Google/Chrome SxS/Application/chrome.exe',
];
const LINUX_COMMANDS = [
  'google-chrome-stable',
  'google-chrome',
  'chromium-browser',
  'chromium',
  'microsoft-edge',
  'chrome',
];
const LINUX_FOLDERS = ['/usr/bin', '/snap/bin', '/opt/google/chrome'];

/** Where a browser may be, the best first. WSL counts as Linux: Playwright can't drive Windows' own. */
function placesOn({ platform, env }: Machine): (string | undefined)[] {
  const within = (folders: (string | undefined)[], names: string[], paths = path.posix) =>
    names.flatMap((name) => folders.map((folder) => folder && paths.join(folder, name)));
  if (platform === 'win32') {
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']];
    return [env.CHROME_PATH, ...within(folders, WINDOWS_PROGRAMS, path.win32)];
  }
  const chosen = env.CHROME_PATH?.endsWith('.exe') ? undefined : env.CHROME_PATH;
  if (platform === 'darwin') {
    const programs = MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`);
    return [chosen, ...within(['/', homedir()], programs)];
  }
  return [chosen, ...within([...(env.PATH ?? '').split(':'), ...LINUX_FOLDERS], LINUX_COMMANDS)];
}

/** The programs of the installed Chrome, Chromium and Edge. */
export const findBrowsers = (machine: Machine = process, exists = existsSync): string[] =>
  [...new Set(placesOn(machine))].filter((file): file is string => !!file && exists(file));

/** The one that the author has named, or else all that are found. */
export const browserPrograms = (): string[] =>
  process.env.ROLLFOLD_BROWSER ? [process.env.ROLLFOLD_BROWSER] : findBrowsers();

/** Starts the installed Chrome, Chromium or Edge, headless. The caller closes it. */
export async function launchBrowser(): Promise<Browser> {
  const { ROLLFOLD_BROWSER: chosen, WSL_DISTRO_NAME: wsl } = process.env;
  const where = wsl ? ` inside ${wsl} (one in Windows can't be used)` : '';
  const advice = `Install Chrome, Chromium or Edge${where}, or set ROLLFOLD_BROWSER to its program. \`--only site\` builds without one.`;
  if (chosen && !existsSync(chosen)) {
    throw new BookError(`ROLLFOLD_BROWSER is ${chosen}, which does not exist. ${advice}`);
  }
  const programs = browserPrograms();
  const { chromium } = await import('playwright-core');
  // Each is tried, since Ubuntu's `chromium-browser` may be a stub that only says to install one.
  for (const executablePath of programs) {
    const browser = await chromium.launch({ executablePath, args: FLAGS }).catch(() => undefined);
    if (browser) return browser;
  }
  const cause = programs.length > 0 ? `${programs.join(', ')} would not start` : 'none was found';
  throw new BookError(`A PDF needs a browser, and ${cause}. ${advice}`);
}

/** An empty page that takes itself to be paper. */
export async function openPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.emulateMedia({ media: 'print', colorScheme: 'light' });
  return page;
}
