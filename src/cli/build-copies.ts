import path from 'node:path';
import { hiddenStamp, loadCopies } from '../book/copies.ts';
import { mediaOf } from '../build/plan.ts';
import { buildHost } from '../host/node/build-host.ts';
import { contentsDigest } from '../host/node/fingerprint.ts';
import { readMarker } from '../host/node/output.ts';
import type { Watched } from '../host/node/remembered.ts';
import type { Book, Message } from '../model/book.ts';
import { assertSound } from '../model/error.ts';
import { awaitInstalling } from '../model/messages.ts';
import { withLostWords } from '../render/lost-words.ts';
import type { BuildOptions } from './build.ts';
import { buildFolder } from './build-folder.ts';
import { findEditions } from './open.ts';
import { showMessages } from './report.ts';
import { keptId } from './site-id.ts';
import { summary } from './summary.ts';

const FOLDERS = { published: 'dist', referee: 'dist-referee' };

/** Builds the players' copy, the referee's or both, each in its own folder. */
export async function buildCopies({ source, open, note, files }: Watched, options: BuildOptions) {
  const host = { ...buildHost(note), open };
  // The browser starts while the book loads.
  if (mediaOf(options.only).includes('print')) host.printer.start();
  try {
    const { published, whole } = await loadCopies(source, host, options);
    const own = [...files].filter((file) =>
      source.files.includes(path.relative(source.dir, file).replaceAll(path.sep, '/')),
    );
    const stamp = contentsDigest(own, options.set);
    // A chapter's code may read any file beside it.
    if (whole.chapters.some(({ hasCode }) => hasCode)) {
      for (const name of source.files) note(path.join(source.dir, name));
    }

    const asked = copiesAsked(published, whole, options);
    // The referee's copy keeps the same id, or it would refuse the players' exports.
    const [kept] = asked.slice(0, 1).map(({ book, out }) => keptId(book, out));
    const copies = asked.map(({ book, out }, index) => {
      readMarker(out, book);
      // One zip alone, so that the referee's can't be uploaded by mistake.
      const zip = options.zip === true && index === 0;
      const editions = findEditions(book, options.edition, whole);
      const hidden = hiddenStamp(book, whole);
      return { book: withLostWords({ ...book, id: kept ?? book.id }), out, editions, zip, hidden };
    });
    const ofBook = distinct(copies.flatMap(({ book }) => book.messages));
    showMessages(ofBook, { grouped: true });
    assertSound(ofBook);

    const made = [];
    for (const copy of copies) made.push(await buildFolder({ ...options, ...copy, stamp }, host));
    const ofBuild = distinct(made.flatMap(({ messages }) => messages));
    const written = copies.flatMap(({ out, book }) =>
      readMarker(out, book).files.map((file) => path.join(out, file)),
    );
    const answer = { ofBook, ofBuild, summary: summary(made) };
    return { answer, written, isLasting: !awaitInstalling(ofBuild) };
  } finally {
    await host.printer.close();
  }
}

function copiesAsked(published: Book, whole: Book, options: BuildOptions) {
  const { out, players, referee, edition = 'all' } = options;
  const forReferee = { book: whole, out: path.resolve(out ?? FOLDERS.referee) };
  const toPublish = { book: published, out: path.resolve(out ?? FOLDERS.published) };
  if (!whole.hasSecrets || players) return [toPublish];
  if (referee) return [forReferee];
  if (out !== undefined) return [toPublish];
  const isPublic = edition === 'all' || published.editions.some(({ id }) => id === edition);
  return isPublic ? [toPublish, forReferee] : [forReferee];
}

/** Both copies have most faults. Where one is an error for players, that is what is told. */
const distinct = (messages: Message[]) =>
  [
    ...Map.groupBy(messages, ({ file, line, message }) => [file, line, message].join()).values(),
  ].flatMap((same) => same.slice(0, 1));
