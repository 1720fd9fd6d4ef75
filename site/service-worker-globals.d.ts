/** The name of the release. */
declare const RELEASE: string;

/** The files to keep for use offline, apart from the page itself. */
declare const FILES: string[];
