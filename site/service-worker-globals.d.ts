/** The name of the release. */
declare const RELEASE: string;

/** The files to keep for use offline, apart from the page itself. */
declare const FILES: string[];

/** The files that the page fetches and keeps when it first needs them. */
declare const LAZY_FILES: string[];
