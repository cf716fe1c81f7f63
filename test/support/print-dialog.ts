import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { browserPrograms } from '../../src/host/node/chromium/browser.ts';
import { scratchFolder } from '../../src/host/node/scratch.ts';

const PATIENCE = 200_000;

/** A new profile whose print dialog is set as an author would set it, and is accepted at once. */
export async function launchWithPrintDialog(dialog = {}, options = {}) {
  const [profile, saved] = [scratchFolder(tmpdir()), scratchFolder(tmpdir())];
  const destination = { id: 'Save as PDF', origin: 'local', account: '' };
  const appState = JSON.stringify({
    version: 2,
    recentDestinations: [destination],
    selectedDestinationId: destination.id,
    ...dialog,
  });
  mkdirSync(path.join(profile, 'Default'));
  writeFileSync(
    path.join(profile, 'Default/Preferences'),
    JSON.stringify({
      printing: { print_preview_sticky_settings: { appState } },
      savefile: { default_directory: saved },
    }),
  );

  // A headless Chromium has no dialog.
  const display = spawn('Xvfb', ['-displayfd', '1'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const DISPLAY = `:${parseInt((await once(display.stdout, 'data'))[0])}`;
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: browserPrograms()[0],
    headless: false,
    args: ['--kiosk-printing', '--disable-gpu'],
    env: { ...process.env, DISPLAY },
    locale: 'en-GB',
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);

  return {
    context,

    /** Opens the editor's print dialog, and gives the file that it saves. */
    async savePages(page) {
      const before = new Set(readdirSync(saved));
      await page.getByRole('button', { name: 'Open the print dialog' }).click();
      for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(100)) {
        const whole = readdirSync(saved)
          .filter((name) => !before.has(name))
          .map((name) => path.join(saved, name))
          .find((file) => readFileSync(file, 'latin1').trimEnd().endsWith('%%EOF'));
        if (whole) return whole;
      }
      throw new Error('The print dialog saved nothing.');
    },

    async close() {
      await context.close();
      display.kill();
    },
  };
}
