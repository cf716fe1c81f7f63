import { all, one } from '../../browser/dom.ts';
import { describePlace, passed } from './place.ts';

const contents = one('#rollfold-contents');
const outline = all<HTMLAnchorElement>('.outline a', contents);

/** Scrolls a link's list, and never the page, to it. */
function reveal(link: HTMLElement | undefined) {
  const list = link?.closest('.contents-list');
  if (!link || !list) return;
  const offset = link.getBoundingClientRect().top - list.getBoundingClientRect().top;
  if (offset < 0 || offset > list.clientHeight * 0.8)
    list.scrollTop += offset - list.clientHeight / 4;
}

function follow() {
  const byHeading = new Map(outline.map((link) => [link.getAttribute('href'), link]));
  const current = passed()
    .map(({ id }) => byHeading.get(`#${id}`))
    .find(Boolean);
  if (current?.ariaCurrent) return;
  for (const link of outline) link.ariaCurrent = link === current ? 'location' : null;
  if (!contents.matches(':hover')) reveal(current);
}

const revealCurrent = () => all('[aria-current]', contents).forEach(reveal);

let due = 0;
addEventListener('scroll', () => {
  cancelAnimationFrame(due);
  due = requestAnimationFrame(follow);
});
contents.ontoggle = contents.onchange = revealCurrent;
revealCurrent();

for (const link of outline) link.onclick = () => contents.hidePopover();
for (const link of all<HTMLAnchorElement>('.editions a', contents)) {
  link.onclick = () => void (link.hash = describePlace());
}
