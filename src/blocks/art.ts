import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Outline, Rendition } from '../model/assets.ts';
import type { RenderContext } from '../model/context.ts';
import type { SlotPicture } from '../model/edition.ts';
import { type ArtProps, artProps, keyOf, type Place } from '../model/placement.ts';
import { defineBlock } from './block.ts';
import { iconNames, inWords } from './icons/glyph.ts';
import { pictureOf } from './icons/picture.ts';

export const art = defineBlock({
  name: 'Art',
  guide: {
    title: 'Picture',
    summary: 'A picture, with its place on the page and its credit.',
    group: 'pictures',
    sample: ['::art[${What it shows}]{src=${picture.png}}'],
  },
  props: artProps,
  ownProps: ['inline', 'onCover', 'repeats'],
  label: 'alt',
  content: 'none',
  lenient: true,
  render(props, _, context) {
    if (props.icon !== undefined) return iconFigure(props, props.icon, context);
    const key = keyOf(props);
    const own = <Value>(table: Record<string, Value>) =>
      Object.hasOwn(table, key) ? table[key] : undefined;
    const slot = own(context.edition.pictures);
    const picture = own(context.assets.pictures);
    const alt = props.alt ?? slot?.alt ?? '';
    if (picture) return figure({ ...props, alt }, slot, picture, context);
    if (!slot && props.src === undefined) return [];
    const words = alt || (props.src ?? props.name)?.slice(0, 80);
    return h(props.inline ? 'span.art-missing' : 'figure.art-missing', words);
  },
});

const mark = (on: boolean) => (on ? '' : undefined);

function iconFigure(props: ArtProps, icon: string, context: RenderContext): Element {
  const { place, alt = iconNames(icon).map(inWords).join(', ') } = props;
  const drawn = pictureOf(
    icon,
    place === 'band' || place === 'opener' ? 'band' : 'square',
    alt,
    context,
  );
  if (!drawn) return h('figure.art-missing', icon);
  const { svg, ratio } = drawn;
  const size =
    props.size ?? (place === 'spot' || place === 'cutout' ? Math.min(90, 34 * ratio) : undefined);
  const shape = { width: 220 * ratio, height: 220, src: '', srcset: '', print: '', alt };
  const made = figure(
    { ...props, size, crop: false, shape: undefined },
    undefined,
    shape,
    context,
    svg,
  );
  Object.assign(made.properties, { dataIcon: icon, dataRepeats: mark(props.repeats === true) });
  return made;
}

function figure(
  props: ArtProps,
  slot: SlotPicture | undefined,
  picture: Rendition,
  { edition, medium }: RenderContext,
  drawing?: Element,
): Element {
  // A cover lays out its own picture, so there the slot's placement is not this figure's.
  const chosen = props.onCover ? 'figure' : (slot?.place ?? props.place ?? 'figure');
  const place = props.inline ? 'inline' : chosen;
  const shape = slot?.shape ?? props.shape;
  const side = props.side ?? 'right';
  const focus = props.focus ?? slot?.focus;
  const caption = props.title ?? slot?.caption;
  const isShaped = shape === 'arch' || shape === 'roundel';
  // An edition's pictures are chosen to be cropped; an author's own stay whole unless asked.
  const crops = props.crop ?? (slot ? !picture.outline : isShaped || focus !== undefined);
  const isPage = place === 'plate' || place === 'framed' || place === 'spread';
  const isWide = place === 'band' || place === 'opener';
  const fills = !isPage && (props.fill ?? place === 'tailpiece');
  const canBleed =
    edition.bleed && crops && !isShaped && !caption && (isWide || place === 'cutout');
  const bleeds = canBleed && (props.bleed ?? isWide);
  const print = medium === 'print';

  const style = Object.entries({
    '--ratio': (picture.width / picture.height).toFixed(4),
    '--natural': props.width?.replace(/\d$/, '$&px') ?? `${picture.width}px`,
    '--focus-x': focus && String(focus[0] / 100),
    '--focus-y': focus && String(focus[1] / 100),
    '--size': props.size && String(props.size / 100),
    '--wrap': place === 'cutout' && picture.outline && !crops && wrapShape(picture.outline, side),
  }).flatMap(([name, value]) => (value ? `${name}:${value}` : []));

  return h(
    props.inline ? 'span.art' : 'figure.art',
    {
      dataPlace: place,
      dataSide: place === 'cutout' ? side : undefined,
      dataShape: shape,
      dataFit: crops ? 'crop' : 'whole',
      dataClear: picture.isLine ? 'line' : mark(picture.outline !== undefined),
      dataFill: mark(fills),
      dataOptional: mark(print && fills && place !== 'opener' && place !== 'cutout'),
      dataBleed: mark(print && bleeds),
      dataFloat: mark(print && !fills && (isPage || place === 'band')),
      dataBare: mark(print && bleeds && place === 'opener'),
      style: style.join(';'),
    },
    h(
      'span.art-frame',
      drawing ??
        h('img', {
          ...source(picture, props.onCover ? 'cover' : place, medium !== 'web'),
          alt: props.alt,
        }),
    ),
    caption && !props.inline ? h('figcaption', caption) : [],
  );
}

function source(picture: Rendition, place: Place | 'inline' | 'cover', whole: boolean) {
  const { width, height, src, srcset } = picture;
  if (whole) return { width, height, src: picture.print };
  if (place === 'cover')
    return { width, height, src, srcset, sizes: 'min(80vw, 28rem)', fetchPriority: 'high' };
  const sizes = place === 'cutout' || place === 'spot' ? '20rem' : 'min(100vw, 44rem)';
  return { width, height, src, srcset, sizes, loading: place === 'opener' ? 'eager' : 'lazy' };
}

/** The CSS shape that text keeps out of, beside a picture floated to `side`. */
function wrapShape(outline: Outline, side: 'left' | 'right'): string {
  const edge = side === 'left' ? 0 : 100;
  const steps = outline.flatMap(([left, right], index) =>
    [index, index + 1].map(
      (row) => `${side === 'left' ? right : left}% ${Math.round((row * 100) / outline.length)}%`,
    ),
  );
  return `polygon(${edge}% 0,${steps.join()},${edge}% 100%)`;
}
