import { existsSync } from 'node:fs';
import { Launcher } from 'chrome-launcher';
import { type Browser, chromium } from 'playwright-core';
import { BookError } from '../src/model/error.ts';

const ADVICE =
  'Install Chrome, Chromium or Edge, or set ROLLFOLD_BROWSER to its program. `--only site` builds without one.';

/** Starts the installed Chrome, Chromium or Edge, headless. The caller closes it. */
export async function launchBrowser(): Promise<Browser> {
  const chosen = process.env.ROLLFOLD_BROWSER;
  if (chosen && !existsSync(chosen)) {
    throw new BookError(`ROLLFOLD_BROWSER is ${chosen}, which does not exist. ${ADVICE}`);
  }
  const executablePath = chosen || installedChrome();
  try {
    return await chromium.launch({
      ...(executablePath ? { executablePath } : { channel: 'msedge' }),
      // Hinted glyphs would be spaced for a screen's pixels rather than for paper.
      args: ['--font-render-hinting=none'],
    });
  } catch {
    const cause = executablePath ? `${executablePath} would not start` : 'none was found';
    throw new BookError(`A PDF needs a browser, and ${cause}. ${ADVICE}`);
  }
}

function installedChrome(): string | undefined {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    // On Linux, chrome-launcher throws where it finds nothing.
    return undefined;
  }
}
