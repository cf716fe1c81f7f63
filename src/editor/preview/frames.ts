import { proxy, type Remote, wrap } from 'comlink';
import { serviceWorker } from '../offline/register.ts';
import { pipeline } from '../pipeline/index.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { NO_GUIDE } from './address.ts';
import type { FrameEvent, Guide } from './frame/guide.ts';
import guideUrl from './frame/guide.ts?worker&url';
import { loadFrame } from './load-frame.ts';
import { words } from './words.ts';
import type * as Render from './worker/render.ts';

export interface Frame {
  element: HTMLIFrameElement;
  guide: Remote<Guide>;
}

/** The worker's part in previews. */
export type Renderer = Remote<typeof Render>;
export const renderer = pipeline.previews() as unknown as Promise<Renderer>;

export const guideAddress = new URL(guideUrl, location.href).href;

export const copyOf = (manuscript: Manuscript, edition?: string): Render.Copy => ({
  players: manuscript.players.peek(),
  edition,
  id: manuscript.id,
  guide: guideAddress,
});

/** Gives up on `work` as soon as it is not wanted. A frame that is removed never answers. */
export const unless = <Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    work.then(resolve, reject);
  });

/** In milliseconds. A frame that has not answered by then holds no page of ours. */
const PATIENCE = 60_000;

const hasLoaded = (guide: Remote<Guide>, port: MessagePort) =>
  new Promise<boolean>((resolve) => {
    void guide.isWhole().then(resolve);
    port.addEventListener('message', ({ data }) => data === NO_GUIDE && resolve(false));
    setTimeout(resolve, PATIENCE, false);
  });

interface Options {
  /** The frame is put in this, unseen until it is given the class `shown`. */
  within: HTMLElement;
  title: string;
  /** Its class, by which it is sized. */
  kind: string;
  signal: AbortSignal;
  onEvent?: (event: FrameEvent) => void;
}

/** Loads one of the pipeline's pages in a new frame, and waits until it is fit to show. */
export async function openFrame(
  url: string,
  { within, title, kind, signal, onEvent }: Options,
): Promise<Frame> {
  if (!(await serviceWorker)) throw new Error(words.needsWorker);
  const element = Object.assign(document.createElement('iframe'), {
    title,
    className: kind,
    inert: true,
  });
  try {
    await unless(signal, loadFrame(element, url, within));
    const { port1, port2 } = new MessageChannel();
    element.contentWindow?.postMessage('guide', location.origin, [port2]);
    const guide = wrap<Guide>(port1);
    if (onEvent) void guide.listen(proxy(onEvent));
    if (!(await unless(signal, hasLoaded(guide, port1)))) throw new Error(words.notLoaded);
    await unless(signal, guide.ready());
    return { element, guide };
  } catch (error) {
    element.remove();
    throw error;
  }
}

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(resolve));

/** Shows a frame. The last stays under it until it has been painted, so that nothing blinks. */
export async function reveal({ element }: Frame, last?: Frame): Promise<void> {
  const hadFocus = last !== undefined && document.activeElement === last.element;
  element.inert = false;
  element.classList.add('shown');
  if (hadFocus) element.focus();
  if (!document.hidden) await nextPaint().then(nextPaint);
  last?.element.remove();
}
