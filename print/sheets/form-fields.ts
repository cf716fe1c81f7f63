import {
  type PDFDocument,
  type PDFForm,
  PDFHexString,
  PDFName,
  type PDFPage,
  rgb,
  TextAlignment,
} from '@cantoo/pdf-lib';
import type { FormField } from '../master.ts';
import type { Box } from './paper.ts';

const TYPE_SIZES = { text: 11, figure: 20, tick: 0 };

/** Lays real form fields over the places to write on a page that has been put in `box`. */
export function addFormFields(
  document: PDFDocument,
  side: PDFPage,
  fields: FormField[],
  box: Box,
): void {
  for (const { kind, isTicked, name, lines, left, top, width, height } of fields) {
    const form = document.getForm();
    declareFont(form);
    // A full stop in a field's own name would make it a group, so the author's words are its label.
    const id = `field-${form.acroForm.getFields().length + 1}`;
    const look = {
      x: box.x + left * box.width,
      y: box.y + (1 - top - height) * box.height,
      width: width * box.width,
      height: height * box.height,
      textColor: rgb(0, 0, 0),
      borderWidth: 0,
      borderColor: undefined,
      backgroundColor: undefined,
    };
    const field = kind === 'tick' ? form.createCheckBox(id) : form.createTextField(id);
    field.acroField.dict.set(PDFName.of('TU'), PDFHexString.fromText(name));
    if ('enableMultiline' in field && lines > 1) field.enableMultiline();
    if ('setAlignment' in field && kind === 'figure') field.setAlignment(TextAlignment.Center);
    field.addToPage(side, look);
    if ('check' in field && isTicked) field.check();
    if (!('setFontSize' in field)) continue;
    field.setFontSize(Math.min(TYPE_SIZES[kind], Math.floor(look.height * 0.8)));
    // Even no text would be drawn in the form's font, which PDF/UA would then want embedded.
    field.updateAppearances(form.getDefaultFont(), () => []);
  }
}

/** A field names its font, and a reader's program looks for that name among the form's resources. */
function declareFont(form: PDFForm): void {
  const { name, ref } = form.getDefaultFont();
  form.acroForm.dict.set(PDFName.of('DR'), form.doc.context.obj({ Font: { [name]: ref } }));
}
