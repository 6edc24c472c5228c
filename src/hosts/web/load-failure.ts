// Most of the site's code loads when it is first needed, and by then its server may be out of reach.

export const NOT_LOADED =
  "A part of the page could not be loaded. Check your connection and that the server is still running, and try again.";

/** How Chromium, Firefox and Safari word an `import` that could not be fetched. */
const FAILED_IMPORT = /dynamically imported module|Importing a module script failed/;

/** The error's own message, unless that is a browser's for code that it could not fetch. */
export function describeFailure({ message }: Error): string {
  return FAILED_IMPORT.test(message) ? NOT_LOADED : message;
}

/** For a worker's `error` event, which is an ErrorEvent only if the worker has loaded and then thrown. */
export function describeWorkerFailure(event: Event, ifThrown: string): string {
  return event instanceof ErrorEvent && event.message ? ifThrown : NOT_LOADED;
}
