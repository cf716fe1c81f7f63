import { log } from '../../browser/log.ts';
import { arrive, unfold } from './arrive.ts';
import { readLink } from './link.ts';
import { notify } from '../../browser/notice.ts';
import { rollerFor } from './elements/rollfold-roller.ts';
import { say } from '../../browser/say.ts';
import { isUnchanged } from './tables.ts';

/** Shows the roll that the page's address holds. */
export function replay(): void {
  const link = readLink(location.hash);
  if (typeof link === 'string') return notify(say(link === 'newer' ? 'linkNewer' : 'linkDamaged'));
  const { cast, stamp } = link;
  const roller = rollerFor(cast.table);
  if (roller) {
    const own = log.get().some((entry) => entry.link?.endsWith(location.hash));
    const origin = own ? 'linkLogged' : 'linkReplayed';
    unfold(roller);
    roller.show(cast, say(isUnchanged(cast.table, stamp) ? origin : 'linkChanged'));
    void arrive(() => roller.scrollIntoView());
  } else if (document.documentElement.dataset.page === 'referee-screen') {
    notify(say('linkNoTable'));
  } else {
    // The table may have moved to another chapter, and the screen has them all.
    location.replace(`referee-screen.html${location.hash}`);
  }
}
