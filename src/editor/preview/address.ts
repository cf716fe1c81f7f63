/**
 * A preview's files are made in a tab's pipeline, and reach its frames through the service worker,
 * as `preview/TAB/NAME`. The two speak on a channel that is named after the tab.
 */
export const PREVIEWS = 'preview/';

export const channelOf = (tab: string) => new BroadcastChannel(`rollfold-preview ${tab}`);

export interface Question {
  id: string;
  name: string;
}

/** Nothing, where there is no such file. */
export type Answer = { body: Uint8Array | string; headers: Record<string, string> } | null;

/** What a frame tells the editor when the editor's script in it did not load. */
export const NO_GUIDE = 'no-guide';
