import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { validator } from '../support/validator.ts';

async function start(program, args, options) {
  const child = spawn(program, args, { stdio: 'ignore', ...options });
  await once(child, 'spawn').catch(() => validator(program, []));
  return child;
}

/** Starts a WebDriver server, and a browser through it. `close` ends both, and `others`. */
async function connect(program, capabilities, { env, others = [] } = {}) {
  const port = await findFreePort();
  const server = await start(program, [`--port=${port}`], { env: { ...process.env, ...env } });
  const stop = () => [server, ...others].forEach((child) => child.kill());
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, close: () => driver.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

export function openFirefox(downloads) {
  const options = new firefox.Options()
    .addArguments('-headless')
    .setPreference('browser.download.folderList', 2)
    .setPreference('browser.download.dir', downloads)
    // So that Back loads the page afresh, as it does once a phone has dropped it.
    .setPreference('browser.sessionhistory.max_total_viewers', 0);
  return connect('geckodriver', options);
}

/** Safari's engine, in WebKitGTK's own small browser, which needs a display. */
export async function openWebKit() {
  const display = await start('Xvfb', ['-displayfd', '1'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(display.stdout, 'data');
  const env = { DISPLAY: `:${parseInt(number)}` };
  return connect('WebKitWebDriver', { browserName: 'MiniBrowser' }, { env, others: [display] });
}
