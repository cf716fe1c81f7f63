import { strToU8, zipSync } from 'fflate';

const office = 'http://schemas.openxmlformats.org';
const namespaces = Object.entries({
  w: `${office}/wordprocessingml/2006/main`,
  r: `${office}/officeDocument/2006/relationships`,
  m: `${office}/officeDocument/2006/math`,
  mc: `${office}/markup-compatibility/2006`,
  wp: `${office}/drawingml/2006/wordprocessingDrawing`,
  a: `${office}/drawingml/2006/main`,
  pic: `${office}/drawingml/2006/picture`,
  v: 'urn:schemas-microsoft-com:vml',
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(' ');

export const run = (words, format = '') =>
  `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${words.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</w:t></w:r>`;
const content = (inner) => (/^<(w|m):/.test(inner) ? inner : run(inner));
export const p = (inner, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content(inner)}</w:p>`;
export const styled = (style, inner) => p(inner, `<w:pStyle w:val="${style}"/>`);
export const item = (inner, list, level = 0) =>
  p(inner, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`);
export const cell = (inner, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${inner.startsWith('<w:p>') ? inner : p(inner)}</w:tc>`;
export const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map((each) => (each.startsWith('<w:tc>') ? each : cell(each))).join('')}</w:tr>`).join('')}</w:tbl>`;
export const picture = (alt, fill = '') =>
  `<w:r><w:drawing><wp:inline><wp:docPr descr="${alt}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="picture"/>${fill}</pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

export const png = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAACgAAAAoAQMAAAC2MCouAAAAA1BMVEWAgAB9zL4RAAAADElEQVQI12NgGFkAAADwAAHXt5aiAAAAAElFTkSuQmCC',
  'base64',
);

const style = (id, name, more = '') =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;
const list = (id, format, label = '') =>
  `<w:abstractNum w:abstractNumId="${id}">${[0, 1].map((level) => `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/>${label && `<w:lvlText w:val="${label.replace('#', `%${level + 1}`)}"/>`}</w:lvl>`).join('')}</w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`;
const part = (name, inner) => strToU8(`<w:${name} ${namespaces}>${inner}</w:${name}>`);

/** A .docx with these blocks. List 1 has bullets, and lists 2 and 3 numbers; 4 to 6 have other labels. */
export const docx = (blocks, more = {}) =>
  zipSync(
    {
      '[Content_Types].xml': strToU8(
        `<Types xmlns="${office}/package/2006/content-types"><Default Extension="png" ContentType="image/png"/></Types>`,
      ),
      'word/document.xml': part('document', `<w:body>${blocks.join('')}</w:body>`),
      'word/_rels/document.xml.rels': strToU8(
        `<Relationships xmlns="${office}/package/2006/relationships"><Relationship Id="picture" Type="image" Target="media/a.png"/><Relationship Id="web" Type="link" Target="https://www.google.com/url?q=https://example.com/&amp;sa=D"/></Relationships>`,
      ),
      'word/styles.xml': part(
        'styles',
        [
          '<w:docDefaults><w:rPrDefault><w:rPr><w:lang w:val="en-GB"/></w:rPr></w:rPrDefault></w:docDefaults>',
          ...['Title', 'Subtitle', 'Caption', 'Quote'].map((name) => style(name, name)),
          style('Kop1', 'heading 1'),
          style('Kop2', 'heading 2'),
          style('Room', 'Room', '<w:basedOn w:val="Kop2"/>'),
          style('TOC1', 'toc 1'),
          style('Unseen', 'Unseen', '<w:rPr><w:vanish/></w:rPr>'),
          style('GM', 'GM', '<w:basedOn w:val="Unseen"/>'),
          style('Secret', 'Secret'),
        ].join(''),
      ),
      'word/numbering.xml': part(
        'numbering',
        list(1, 'bullet') +
          list(2, 'decimal') +
          list(3, 'decimal') +
          list(4, 'lowerLetter', '#)') +
          list(5, 'upperRoman', '#.') +
          list(6, 'decimal', 'Room #:'),
      ),
      'word/footnotes.xml': part(
        'footnotes',
        `<w:footnote w:id="2">${p('At low tide.')}</w:footnote>`,
      ),
      'word/comments.xml': part(
        'comments',
        `<w:comment w:id="1">${p('Too hard --> cut?')}</w:comment>`,
      ),
      'word/media/a.png': png,
      ...more,
    },
    { mtime: '2020-01-01', level: 1 },
  );
