import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { TestProject } from "vitest/node";
import { npm, run } from "./shell.ts";

export interface Places {
  readonly tarball: string;
  /** Empty projects that installed nothing but the package. */
  readonly fromTarball: string;
  readonly fromGit: string;
  /** A copy of `project/`, with its tools and the tarball. */
  readonly tools: string;
}

declare module "vitest" {
  export interface ProvidedContext {
    places: Places;
  }
}

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const fixtures = join(checkout, "tests/package/project");

/** A repository of the working tree, so that changes are tried before they are committed, and no old build is packed. */
async function snapshot(folder: string): Promise<void> {
  const listed = await run(checkout, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(checkout, file))) await cp(join(checkout, file), join(folder, file));
  }
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  await run(folder, "git", "init");
  await run(folder, "git", "add", ".");
  await run(folder, "git", ...settings, "commit", "--message=Snapshot");
  await symlink(join(checkout, "node_modules"), join(folder, "node_modules"), "junction");
}

async function installAlone(folder: string, source: string): Promise<void> {
  await mkdir(folder);
  await cp(join(fixtures, "src"), join(folder, "src"), { recursive: true });
  await writeFile(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await npm(folder, "install", source);
}

export default async function setup(project: TestProject) {
  const root = await mkdtemp(join(tmpdir(), "scalarscope-package-"));
  const clean = () => rm(root, { recursive: true, force: true });
  const repository = join(root, "repository");
  const [fromTarball, fromGit, tools] = [join(root, "tarball"), join(root, "git"), join(root, "tools")];
  let tarball = "";

  async function fromPack(): Promise<void> {
    await cp(fixtures, tools, { recursive: true });
    // The build must be quiet, or this would not parse.
    const [{ filename }] = JSON.parse(await npm(repository, "pack", "--json"));
    tarball = join(repository, filename);
    await installAlone(fromTarball, tarball);
    await npm(tools, "ci", "--include=dev", "--ignore-scripts");
    await npm(tools, "install", "--include=dev", "--ignore-scripts", tarball);
  }

  await snapshot(repository);
  const outcomes = await Promise.allSettled([fromPack(), installAlone(fromGit, `git+${pathToFileURL(repository)}`)]);
  for (const outcome of outcomes) {
    if (outcome.status === "fulfilled") continue;
    await clean();
    throw outcome.reason;
  }
  project.provide("places", { tarball, fromTarball, fromGit, tools });
  return clean;
}
