import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchEditor } from './editor-browser.ts';

export {
  audit,
  cursorOf,
  downloaded,
  drop,
  edit,
  filesOf,
  loaded,
  openTab,
  settled,
  shownFrame,
} from './editor-browser.ts';

/**
 * Gives `open`, of `launchEditor`. One browser serves the file. Each test's tabs are closed after
 * it, and it fails if one of them threw, or asked anything of another address.
 */
export function useEditor(usual = {}) {
  let editor;
  beforeAll(async () => void (editor = await launchEditor()));
  afterEach(async () => expect(await editor.closeTabs()).toEqual([]));
  afterAll(() => editor?.close());
  return (files?, options?) => editor.open(files, { ...usual, ...options });
}

/** For `useEditor`. With no service worker, no time goes on laying out pages. */
export const WITHOUT_PREVIEWS = { serviceWorkers: 'block' };
