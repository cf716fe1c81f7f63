import { unified } from '@astrojs/markdown-remark';
import type { AstroConfig } from 'astro';
import type { Element, ElementContent, Root } from 'hast';
import type { VFile } from 'vfile';
import type { Site } from '../../../model/site.ts';
import { isBlock } from '../../../blocks/block.ts';
import { CHAPTER_ID, chapterOf } from './chapter-modules.ts';
import { eachElement } from '../../../model/walk.ts';

type Processor = AstroConfig['markdown']['processor'];

/** Has @astrojs/mdx compile chapters from the book's finished trees, and other files as before. */
export function withChapters(processor: Processor, current: () => Site): Processor {
  const rehypeChapter = () => (_: Root, file: VFile) => {
    const tree = structuredClone(chapterOf(current(), file.path)?.tree);
    if (tree) {
      eachElement(tree, (node, index, parent) => {
        if (isBlock(node)) parent.children[index] = asJsx(node);
      });
    }
    return tree;
  };
  return {
    ...processor,
    async createMdxRenderer(shared, mdx) {
      const [ours, theirs] = await Promise.all([
        unified({ rehypePlugins: [rehypeChapter] }).createMdxRenderer?.(
          { ...shared, syntaxHighlight: false },
          mdx,
        ),
        processor.createMdxRenderer?.(shared, mdx),
      ]);
      return {
        process(content, file, frontmatter) {
          const renderer = CHAPTER_ID.test(file) ? ours : theirs;
          if (!renderer)
            throw new Error(`The "${processor.name}" processor cannot compile ${file}`);
          return renderer.process(content, file, frontmatter);
        },
      };
    },
  };
}

/** Left as an element, a component would get its props as HTML attributes: renamed, and all strings. */
function asJsx({ tagName, properties, children }: Element): ElementContent {
  const attributes = Object.entries(properties).flatMap(([name, prop]) => {
    if (prop === undefined) return [];
    const expression = {
      type: 'Literal',
      value: Array.isArray(prop) ? prop.join(' ') : prop,
    } as const;
    const estree = {
      type: 'Program' as const,
      sourceType: 'module' as const,
      body: [{ type: 'ExpressionStatement' as const, expression }],
    };
    const value = { type: 'mdxJsxAttributeValueExpression' as const, value: '', data: { estree } };
    return { type: 'mdxJsxAttribute' as const, name, value };
  });
  return { type: 'mdxJsxTextElement', name: tagName, attributes, children };
}
