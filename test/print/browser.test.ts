import { homedir } from 'node:os';
import { afterEach, expect, test, vi } from 'vitest';
import { findBrowsers, launchBrowser } from '../../src/host/node/chromium/browser.ts';

const found = (platform, env, ...files) =>
  findBrowsers({ platform, env }, (file) => files.includes(file));
const windows = { LOCALAPPDATA: 'C:\\Users\\a\\AppData\\Local', 'PROGRAMFILES(X86)': 'C:\\P86' };

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['darwin', {}, '/Applications/Chromium.app/Contents/MacOS/Chromium'],
  ['darwin', {}, `${homedir()}/Applications/Google Chrome.app/Contents/MacOS/Google Chrome`],
  ['win32', windows, 'C:\\Users\\a\\AppData\\Local\\Chromium\\Application\\chrome.exe'],
  ['win32', windows, 'C:\\P86\\Microsoft\\Edge\\Application\\msedge.exe'],
  ['linux', { PATH: '/home/a/bin' }, '/home/a/bin/chromium'],
  ['linux', { CHROME_PATH: '/srv/browser' }, '/srv/browser'],
])('finds a browser on %s (%#)', (platform, env, file) => {
  expect(found(platform, env, file)).toEqual([file]);
});

test("under WSL, finds Linux's browser and passes over Windows'", () => {
  const theirs = '/mnt/c/Program Files/Google/Chrome/Application';
  const env = { PATH: `${theirs}:/usr/bin`, CHROME_PATH: `${theirs}/chrome.exe` };
  expect(found('linux', env, env.CHROME_PATH, '/usr/bin/chromium')).toEqual(['/usr/bin/chromium']);
});

test('under WSL, says where to install one', async () => {
  vi.stubEnv('WSL_DISTRO_NAME', 'Ubuntu');
  vi.stubEnv('ROLLFOLD_BROWSER', process.execPath);
  await expect(launchBrowser()).rejects.toThrow(/would not start.*inside Ubuntu/);
});

test('our list of features to disable keeps all of Playwright’s', async () => {
  const browser = await launchBrowser();
  const session = await browser.newBrowserCDPSession();
  const { commandLine } = await session.send('SystemInfo.getInfo').finally(() => browser.close());
  const lists = [...commandLine.matchAll(/--disable-features=(\S+)/g)];
  const [theirs, ours] = lists.map(([, names]) => names.split(','));
  expect(ours).toEqual(expect.arrayContaining([...theirs, 'WebUIOmniboxPopup']));
});
