import { chromium } from 'playwright-core';
import { findBrowsers } from '../../print/browser.ts';

/** Each new reader would start two more renderers: for an address bar's menu, and as a spare. */
const COSTLY = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'RenderDocument',
];

/** Chromium takes one list of features, so this one must repeat Playwright's. */
const PLAYWRIGHTS = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

/** A browser in which a context is cheap, since nearly every test opens one. */
export const launchForReaders = () =>
  chromium.launch({
    executablePath: process.env.ROLLFOLD_BROWSER || findBrowsers()[0],
    args: [
      '--font-render-hinting=none',
      '--disable-gpu',
      `--disable-features=${[...COSTLY, ...PLAYWRIGHTS].join()}`,
    ],
  });
