import type { Element, Root } from 'xast';
import { type Note, quote } from './prepare.ts';
import { all, at, isOn, valueAt, wordsOf } from './xml.ts';

const holds = (node: Element, ...names: string[]) =>
  names.some((name) => all(node, name).length > 0);
const isDrawn = (node: Element) => holds(node, 'w:drawing', 'w:pict', 'w:object');

/** Whether a shape was switched off in Word's selection pane. */
const isSwitchedOff = (node: Element) =>
  /^(wp:(inline|anchor)|pic:pic|wps:wsp|wpg:grpSp)$/.test(node.name)
    ? [
        at(node, 'wp:docPr'),
        at(node, 'pic:nvPicPr', 'pic:cNvPr'),
        at(node, 'wps:cNvPr'),
        at(node, 'wpg:cNvPr'),
      ].some((facts) => /^(1|true)$/.test(facts?.attributes.hidden ?? ''))
    : node.name.startsWith('v:') && /visibility:\s*hidden/.test(node.attributes.style ?? '');

const isDeleted = (node: Element) =>
  /^w:(del|moveFrom)$/.test(node.name) ||
  (node.name === 'w:tr' && at(node, 'w:trPr', 'w:del') !== undefined) ||
  (node.name === 'w:tc' && at(node, 'w:tcPr', 'w:cellDel') !== undefined);

/** Takes out all that Word would not show, whether it was deleted or hidden, by hand or by a style. */
export function dropHidden(part: Root, styleSheet: Root | undefined, note: Note): void {
  const styles = new Map(
    all(styleSheet, 'w:style').map((each) => [each.attributes['w:styleId'], each]),
  );
  /** Undefined where the formatting doesn't say. */
  const says = (holder?: Element) =>
    at(holder, 'w:rPr', 'w:vanish') && isOn(holder, 'w:rPr', 'w:vanish');
  const styleSays = (id: string | undefined, depth = 0): boolean | undefined => {
    const style = id === undefined || depth > 20 ? undefined : styles.get(id);
    return style && (says(style) ?? styleSays(valueAt(style, 'w:basedOn'), depth + 1));
  };

  function tell(node: Element): void {
    const words = wordsOf(node) || wordsOf(node, 'm:t');
    if (words)
      note(
        `The hidden text ${quote(words)} was left out. To keep it from players only, use \`:secret[…]\`.`,
      );
    if (isDrawn(node) || isSwitchedOff(node)) note('A hidden picture or shape was left out.');
    if (holds(node, 'w:footnoteReference', 'w:endnoteReference'))
      note('A hidden footnote was left out.');
  }

  /** Gives whether anything went. `inherited` is what the paragraph's or the table's style says. */
  function prune(parent: Root | Element, inherited: boolean): boolean {
    let touched = false;
    parent.children = (parent as Element).children.filter((node) => {
      if (node.type !== 'element' || node.name.endsWith('Pr')) return true;
      if (isDeleted(node)) {
        note('Tracked changes were accepted: insertions are in, and deletions are out.');
        return false;
      }
      const style =
        valueAt(node, 'w:rPr', 'w:rStyle') ??
        valueAt(node, 'w:pPr', 'w:pStyle') ??
        valueAt(node, 'w:tblPr', 'w:tblStyle');
      const hidden = says(node) ?? styleSays(style) ?? inherited;
      const isRun = /^[wm]:r$/.test(node.name);
      // The marks of a field come in threes, and show nothing.
      if (
        isRun &&
        hidden &&
        !holds(node, 'w:t', 'w:drawing') &&
        holds(node, 'w:fldChar', 'w:instrText')
      )
        return true;
      if ((isRun && hidden) || isSwitchedOff(node) || isOn(node, 'w:trPr', 'w:hidden')) {
        tell(node);
        touched = true;
        return false;
      }
      // The copy for older versions of Word may not say that it is hidden.
      const lost = prune(node, hidden);
      if (lost && node.name === 'mc:AlternateContent')
        node.children = node.children.filter(
          (each) => each.type !== 'element' || each.name !== 'mc:Fallback',
        );
      touched ||= lost;
      const isSpent =
        lost && !wordsOf(node) && !isDrawn(node) && !holds(node, 'm:t', 'w:footnoteReference');
      return !(isSpent && /^w:(p|tr|tbl)$/.test(node.name));
    });
    return touched;
  }
  prune(part, false);
}
