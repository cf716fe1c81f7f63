import { useEffect, useState } from 'preact/hooks';

/** What `ask` last gave. It is asked again when an input changes, and what it throws is thrown here. */
export function useAnswer<Answer>(
  ask: () => Promise<Answer>,
  inputs: unknown[],
): Answer | undefined {
  const [state, setState] = useState<{ answer?: Answer; error?: Error }>({});
  useEffect(() => {
    let isCurrent = true;
    ask().then(
      (answer) => isCurrent && setState({ answer }),
      (error: Error) => isCurrent && setState({ error }),
    );
    return () => void (isCurrent = false);
  }, inputs);
  if (state.error) throw state.error;
  return state.answer;
}
