// The oldest hosts that are supported. The builds compile for these, and the messages and the docs name them.

export type Hosts = Readonly<Record<string, string>>;

/** Chrome compiles a module of this size synchronously from 115 on, and Safari has SIMD from 16.4. */
export const LIBRARY_HOSTS: Hosts = { Node: "20.19", Chrome: "115", Firefox: "115", Safari: "16.4" };

/** The styles need subgrid, which Chrome has from 117, and `@property`, which Firefox has from 128. */
export const EXPLORER_HOSTS: Hosts = { Chrome: "117", Firefox: "128", Safari: "16.4" };

/** The hosts as text, as in "Chrome 117, Firefox 128, Safari 16.4". */
export const listHosts = (hosts: Hosts): string =>
  Object.entries(hosts)
    .map((host) => host.join(" "))
    .join(", ");

/** The hosts as a bundler's targets, as in "chrome117". */
export const buildTargets = (hosts: Hosts): string[] =>
  Object.entries(hosts).map((host) => host.join("").toLowerCase());
