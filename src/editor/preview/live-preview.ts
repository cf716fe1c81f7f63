import { effect, signal } from '@preact/signals';
import type { Message } from '../../model/book.ts';
import { chapterAt } from '../../model/chapter-paths.ts';
import type { Place } from '../../model/preview-report.ts';
import { isPreviewShown } from '../frame/view.ts';
import type { Change, Manuscript } from '../state/manuscript.ts';
import { preference } from '../state/preference.ts';
import { blockChange } from './block-change.ts';
import type { FrameEvent } from './frame/guide.ts';
import { copyOf, type Frame, openFrame, renderer, reveal, unless } from './frames.ts';
import { linesMoved } from './lines-moved.ts';
import { words } from './words.ts';

export type Medium = 'print' | 'web';

interface Shown extends Frame {
  medium: Medium;
  /** On the site, the page's name, and the HTML of each block of its chapter. */
  name?: string;
  blocks?: string[] | undefined;
}

export const medium = preference<Medium>('preview-medium', 'print');

/** In milliseconds after a key: until what is in view is made again, and until the whole book is. */
const PAUSE = { view: 30, book: 700 };

/** In characters: about forty pages, which take too long to wait for. */
const LONG = 80_000;

const pause = (time: number) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * Keeps a frame showing the book. Each version is made in a frame that is not on show, scrolled to
 * the same passage, and then takes the last one's place.
 */
export class LivePreview {
  readonly edition = signal<string | undefined>(undefined);
  /** `page` is the one that is being set. */
  readonly status = signal<{ busy: boolean; page?: number; fault?: string }>({ busy: true });
  readonly extent = signal<{ pages: number; blanks: number } | undefined>(undefined);
  readonly shown = signal<Shown | undefined>(undefined);

  readonly #manuscript: Manuscript;
  #stage!: HTMLElement;
  #onEvent!: (event: FrameEvent) => void;
  /** What the frame on show has yet to catch up with: edits to the cursor's file alone, or more. */
  #stale: 'file' | 'book' | undefined = 'book';
  #isWorking = false;
  /** Ends the update that is under way. An edit leaves a quick step alone, so that steady typing is seen. */
  #update = { stop: new AbortController(), isSlow: false };
  /** Whether the next frame is to open at the cursor, rather than only where the last one was. */
  #seeksCursor = true;
  #followed: Place | undefined;
  /** The page of the site that a link asked for. */
  #link: { name: string; hash: string } | undefined;

  constructor(manuscript: Manuscript) {
    this.#manuscript = manuscript;
  }

  /** Returns a way to stop. */
  start(stage: HTMLElement, onEvent: (event: FrameEvent) => void): () => void {
    const manuscript = this.#manuscript;
    [this.#stage, this.#onEvent] = [stage, onEvent];
    const stops = [
      manuscript.onChange((change) => this.#edited(change)),
      medium.subscribe(() => this.restart()),
      manuscript.players.subscribe(() => this.restart()),
      this.edition.subscribe(() => this.restart()),
      isPreviewShown.subscribe(() => void this.#catchUp()),
      effect(() => this.#follow(manuscript.cursor.value)),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#stale = undefined;
      this.#update.stop.abort();
    };
  }

  /** Makes the whole preview afresh. */
  restart(): void {
    this.#stale = 'book';
    this.#update.stop.abort();
    void this.#catchUp();
  }

  #edited({ changes, before }: Change): void {
    const { file } = this.#manuscript.cursor.peek();
    const isOwn = Object.keys(changes).every((name) => name === file);
    this.#stale = isOwn && this.#stale !== 'book' ? 'file' : 'book';
    this.#seeksCursor ||= isOwn;
    for (const [name, text] of Object.entries(changes)) {
      const old = before.get(name);
      if (typeof old !== 'string' || typeof text !== 'string') continue;
      const { after, by } = linesMoved(old, text);
      if (by !== 0) void this.shown.peek()?.guide.shiftLines({ file: name, line: after }, by);
    }
    if (this.#update.isSlow) this.#update.stop.abort();
    void this.#catchUp();
  }

  #follow(place: Place): void {
    if (place.file === this.#followed?.file && place.line === this.#followed.line) return;
    this.#followed = place;
    const shown = this.shown.peek();
    const chapter = chapterAt(this.#manuscript.book.peek()?.chapters ?? [], place);
    if (shown?.medium === 'web' && chapter && chapter.slug !== shown.name) {
      this.#seeksCursor = true;
      return this.restart();
    }
    if (shown) void shown.guide.follow(place, { marked: !this.#isWorking });
  }

  async #catchUp(): Promise<void> {
    if (this.#isWorking) return;
    this.#isWorking = true;
    while (this.#stale && isPreviewShown.peek()) {
      this.status.value = { ...this.status.peek(), busy: true };
      await pause(PAUSE.view);
      const stale = this.#stale as 'file' | 'book' | undefined;
      if (!stale) break;
      this.#stale = undefined;
      this.#update = { stop: new AbortController(), isSlow: false };
      const { signal } = this.#update.stop;
      try {
        if (medium.peek() === 'web') await this.#showSite(stale, signal);
        else await this.#showPages(stale, signal);
        this.status.value = { busy: this.#stale !== undefined };
      } catch (error) {
        // The pages on show still lack more than an excerpt can give.
        if (stale === 'book' && this.#stale) this.#stale = 'book';
        if (!signal.aborted) this.status.value = { busy: false, fault: (error as Error).message };
      }
    }
    this.#isWorking = false;
  }

  get #copy() {
    return copyOf(this.#manuscript, this.edition.peek());
  }

  async #showSite(stale: 'file' | 'book', signal: AbortSignal): Promise<void> {
    const [link, last] = [this.#link, this.shown.peek()];
    this.#link = undefined;
    const place =
      !link && (this.#seeksCursor || !last?.name) ? this.#manuscript.cursor.peek() : undefined;
    const page = await (
      await renderer
    ).sitePage(this.#copy, { place, name: link?.name ?? last?.name });
    const { name, blocks } = page;
    const isSamePage = !link && last?.medium === 'web' && last.name === name;
    if (isSamePage && stale === 'file' && (await this.#redoBlocks(last, blocks))) {
      if (this.#stale) return;
      this.#update.isSlow = true;
      await unless(signal, pause(PAUSE.book));
    }
    const frame = await this.#open(page.url + (link?.hash ?? ''), signal, 'web');
    await this.#swap({ ...frame, medium: 'web', name, blocks }, isSamePage);
    this.#manuscript.pageMessages.value = page.messages;
  }

  /** Puts the edited blocks into the page on show, if they can go there. */
  async #redoBlocks(shown: Shown, blocks: Shown['blocks']): Promise<boolean> {
    const change = shown.blocks && blocks && blockChange(shown.blocks, blocks);
    if (!change) return false;
    shown.blocks = blocks;
    await shown.guide.replaceBlocks(change);
    await shown.guide.follow(this.#manuscript.cursor.peek());
    return true;
  }

  async #showPages(stale: 'file' | 'book', signal: AbortSignal): Promise<void> {
    const last = this.shown.peek()?.medium === 'print' ? this.shown.peek() : undefined;
    if (last && stale === 'file') {
      await this.#redoExcerpt(last, signal);
      if (this.#stale) return;
    }
    if (stale === 'book') await this.#showChapterFirst(signal);
    // With no pages on show yet, stale ones are better than none.
    const hasPages = this.shown.peek()?.medium === 'print';
    this.#update.isSlow = hasPages;
    if (last && stale === 'file') await unless(signal, pause(PAUSE.book));
    const { url, messages } = await unless(signal, (await renderer).booklet(this.#copy));
    const frame = await this.#open(url, signal, 'print');
    await this.#swap({ ...frame, medium: 'print' }, hasPages);
    await this.#report(frame, messages, signal);
  }

  /** Of a long book, shows the chapter in view alone, while the whole is set. */
  async #showChapterFirst(signal: AbortSignal): Promise<void> {
    const manuscript = this.#manuscript;
    const chapters = await (await renderer).chapterSizes(this.#copy);
    if (chapters.reduce((total, { size }) => total + size, 0) < LONG) return;
    const last = this.shown.peek()?.medium === 'print' ? this.shown.peek() : undefined;
    const chapter = chapterAt(chapters, (await last?.guide.passage()) ?? manuscript.cursor.peek());
    if (!chapter || chapter.size > LONG) return;
    const excerpt = { chapters: [chapter.slug], firstPage: 1, lastPage: 1, pageOf: {} };
    const { url } = await (await renderer).booklet(this.#copy, excerpt);
    const frame = await this.#open(url, signal, 'print');
    await this.#swap({ ...frame, medium: 'print' }, last !== undefined);
  }

  /** Sets the pages round the cursor by themselves, and puts them among those on show. */
  async #redoExcerpt({ guide }: Frame, signal: AbortSignal): Promise<void> {
    const excerpt = await guide.excerptAt(this.#manuscript.cursor.peek());
    if (!excerpt) return;
    const { url } = await (await renderer).booklet(this.#copy, excerpt);
    const draft = await openFrame(url, {
      within: this.#stage,
      title: words.frame,
      kind: 'print',
      signal,
    });
    const pages = await draft.guide.pagesAsHtml(excerpt);
    draft.element.remove();
    await guide.replacePages(excerpt, pages);
    if (this.#stale) return;
    this.#seeksCursor = false;
    await guide.follow(this.#manuscript.cursor.peek());
  }

  async #report({ guide }: Frame, ofPictures: Message[], signal: AbortSignal): Promise<void> {
    const { messages, ...extent } = await unless(signal, guide.report());
    this.extent.value = extent;
    this.#manuscript.pageMessages.value = [
      ...ofPictures,
      ...(await (await renderer).ruled(messages)),
    ];
  }

  #open(url: string, signal: AbortSignal, kind: Medium): Promise<Frame> {
    const onEvent = (event: FrameEvent) => {
      if (event.type === 'page') this.status.value = { busy: true, page: event.number };
      else if (event.type === 'link') {
        [this.#link, this.#seeksCursor] = [event, false];
        this.restart();
      } else this.#onEvent(event);
    };
    return openFrame(url, { within: this.#stage, title: words.frame, kind, signal, onEvent });
  }

  async #swap(next: Shown, keepsPlace: boolean): Promise<void> {
    const last = this.shown.peek();
    const passage = keepsPlace ? await last?.guide.passage() : undefined;
    const isLost = passage !== undefined && !(await next.guide.returnTo(passage));
    if (this.#seeksCursor || isLost || last?.medium !== next.medium) {
      await next.guide.follow(this.#manuscript.cursor.peek());
    }
    this.#seeksCursor &&= this.#stale !== undefined;
    this.shown.value = next;
    await reveal(next, last);
  }
}
