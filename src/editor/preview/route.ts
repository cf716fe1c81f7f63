import { percentDecode } from '../../model/percent.ts';
import { type Answer, channelOf, PREVIEWS, type Question } from './address.ts';

/** In milliseconds. A tab that has not answered by then has closed. */
const PATIENCE = 60_000;

/** The service worker's route for the files of previews. */
export function previewFile(path: string): Promise<Response> | undefined {
  if (!path.startsWith(PREVIEWS)) return undefined;
  const [tab = '', ...parts] = path.slice(PREVIEWS.length).split('/');
  const question: Question = { id: crypto.randomUUID(), name: percentDecode(parts.join('/')) };
  const channel = channelOf(tab);
  const { promise, resolve } = Promise.withResolvers<Answer>();
  const timer = setTimeout(() => resolve(null), PATIENCE);
  // The answer has a channel of its own, so that no other request is sent a copy.
  const answers = channelOf(question.id);
  answers.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
  channel.postMessage(question);
  return promise.then((file) => {
    clearTimeout(timer);
    for (const each of [channel, answers]) each.close();
    return new Response((file?.body ?? null) as BodyInit, {
      status: file ? 200 : 404,
      headers: file?.headers,
    });
  });
}
