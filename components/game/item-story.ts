import { type Content, defineTool, html } from 'rollfold/kit';
import { rollStory } from '../../src/game/story.ts';
import { journey } from './journey.ts';

defineTool('item-story', (tool) => {
  let story: Content;

  tool.on('trace', () => {
    const item = tool.text('item');
    const { text, told } = journey(rollStory(tool.random), tool);
    story = [html`<p class="rubric centred">${item}</p>`, told];
    return `${item}. ${text}`;
  });

  tool.draw(() => story);
});
