/** Puts text that is still on its way onto the clipboard. Resolves to whether that worked. */
export async function copyText(text: Promise<string>): Promise<boolean> {
  try {
    // Safari allows the write only if it starts during the key press, so it is given a promise.
    const blob = text.then((arrived) => new Blob([arrived], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}
