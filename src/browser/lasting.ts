let hasAsked = false;

/**
 * Asks the browser not to clear this site's storage for want of room or of visits, and says whether
 * it agreed. Firefox puts the question to the user, so it is put once unless they ask `again`.
 */
export async function askToLast({ again = false } = {}): Promise<boolean> {
  if (hasAsked && !again) return false;
  hasAsked = true;
  // Plain http lacks it, as do some builds of WebKit, and a sandboxed frame may not ask.
  const storage = navigator.storage as Partial<StorageManager> | undefined;
  return (await storage?.persist?.().catch(() => false)) ?? false;
}
