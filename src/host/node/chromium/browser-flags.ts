/** Each new page would start more processes: a spare, and one that draws an unseen address bar's menus. */
const COSTLY = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  'RenderDocument',
];

/**
 * Chromium obeys only the last such list, so ours has to hold Playwright's too, and a test compares
 * them. Several of these keep the browser off the network.
 */
const PLAYWRIGHTS = `
  AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
  SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin ThirdPartyStoragePartitioning
  msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn`;

export const FLAGS = [
  // Hinted glyphs would be spaced for a screen's pixels rather than for paper.
  '--font-render-hinting=none',
  '--disable-gpu',
  `--disable-features=${[...COSTLY, ...PLAYWRIGHTS.trim().split(/\s+/)].join()}`,
];
