import pLimit from 'p-limit';
import { useEffect, useRef } from 'preact/hooks';
import type { Files } from '../state/files.ts';
import { guideAddress, openFrame, type Renderer, renderer, reveal } from './frames.ts';
import './sample.css';
import { trackSize } from './track-size.ts';

/** While one is set in its frame, the pipeline makes the next. */
const fewAtOnce = pLimit(2);

interface Props {
  /** Gives the address of a book's first pages. */
  make: (render: Renderer) => Promise<string>;
  pages: number;
  title: string;
}

/**
 * A picture of some pages, which fits the positioned element round it. It is made once it comes
 * into view, since a theme's fonts are large. A book that can't be made leaves it empty.
 */
export function Sample({ make, pages, title }: Props) {
  const holder = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const within = holder.current;
    if (!within) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    const show = async () => {
      signal.throwIfAborted();
      const frame = await openFrame(await make(await renderer), {
        within,
        title,
        kind: 'print',
        signal,
      });
      const { width, height } = await frame.guide.keepOpening(pages);
      frame.element.style.cssText = `--width:${width};--height:${height}`;
      await reveal(frame);
    };
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      void Promise.allSettled([fewAtOnce(show)]).then(() => within.classList.add('settled'));
    });
    sight.observe(within);
    const stopTracking = trackSize(within);
    return () => {
      stop.abort();
      sight.disconnect();
      stopTracking();
    };
  }, []);
  return <span ref={holder} class="sample" inert />;
}

/** The real cover of any book, open or not. */
export function BookCover({
  read,
  title,
}: {
  read: () => Promise<{ files: Files; folderName?: string }>;
  title: string;
}) {
  const make = async (render: Renderer) => {
    const { files, folderName = 'book' } = await read();
    return render.coverSample(files, folderName, guideAddress);
  };
  return <Sample make={make} pages={1} title={title} />;
}
