let last: Promise<unknown> = Promise.resolve();

/**
 * For edits that send a whole list or test, built from the document once earlier ones have landed.
 * One press often ends typing in a field and makes another change, and neither may be lost.
 */
export function inTurn(send: () => unknown): Promise<unknown> {
  last = last.then(send, send);
  return last;
}
