/** The list of the site's files, which the build writes into its page. The one file and the dev server have none. */
export interface Manifest {
  /** Each file under `assets/`, with the modules that it imports statically. */
  readonly files: Readonly<Record<string, readonly string[]>>;
  /** The modules that the page's own script tag runs, its entry first. */
  readonly started: readonly string[];
  /** Where each file is, in a page that was put together in memory. */
  readonly addresses?: Readonly<Record<string, string>>;
}

export const MANIFEST_ID = "site-files";
export const SERVICE_WORKER = "service-worker.js";
/** The global function that the build puts in place of each `import()`. */
export const IMPORT_MODULE = "scalarscopeImport";
