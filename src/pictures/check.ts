import type { Book, Message } from '../model/book.ts';
import { shortName } from './embedded.ts';
import { ArtError, type Home, locate } from './locate.ts';
import { shownIn, usesOf } from '../model/picture-uses.ts';
import { HEIC_ADVICE } from './heic.ts';

/** What is wrong with the chapters' pictures, as far as can be told without decoding them. */
export function checkArt(book: Book, home: Home): Message[] {
  const messages: Message[] = [];
  for (const use of usesOf(book)) {
    const { art, file, line } = use;
    const subject = art.src === undefined ? art.name : shortName(art.src);
    const warn = (rule: Message['rule'], message: string) =>
      messages.push({ rule, severity: 'warning', file, line, subject, message: `${message}.` });

    for (const { name, value, expected } of use.faults) {
      warn(
        'art-option',
        `Unexpected ${name} ${JSON.stringify(value)} on a picture, expected ${expected}`,
      );
    }
    if (art.icon !== undefined) continue;
    if (art.src !== undefined) {
      try {
        locate(art.src, home);
      } catch (error) {
        if (!(error instanceof ArtError)) throw error;
        warn('missing-image', error.message);
        continue;
      }
      if (/\.hei[cf]$/i.test(art.src)) {
        warn('unreadable-image', `\`${art.src}\` can't be used as a picture: ${HEIC_ADVICE}`);
      }
      if (!art.alt?.trim()) {
        warn(
          'missing-alt',
          `\`${shortName(art.src)}\` has no alt text. Say in a few words what it shows`,
        );
      }
    } else if (art.name === undefined) {
      warn(
        'art-option',
        'A picture needs `src`, a file; `icon`; or `name`, a slot that an edition fills',
      );
    } else {
      const { name } = art;
      for (const { id, file: source, pictures } of book.editions) {
        if (!shownIn(use, id) || Object.hasOwn(pictures, name)) continue;
        warn(
          'missing-slot',
          source
            ? `The slot \`${name}\` is empty in the edition ${id}. Add it under \`pictures\` in ${source}`
            : `No edition fills the slot \`${name}\`. Add one under editions/, or name a file with \`src\``,
        );
      }
    }
  }
  return messages;
}
