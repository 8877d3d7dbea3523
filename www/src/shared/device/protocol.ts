/** One build of the site. Its version is a hash of all its files. */
export type Build = {
  version: string;
  /** Each file but the page, by its address within the site, with its SHA-256 in hex. */
  files: Record<string, string>;
};

/** The service worker's answer to a page, which sends it the page's version and a port. */
export type Kept = { version: string; complete: boolean };
