// Builds wasm/core.wasm. With --check it leaves that file alone, and fails if a fresh build differs from it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  C_FLAGS,
  coreSources,
  HASH_SECTION,
  KERNEL_FILES,
  LINK_FLAGS,
  root,
  sourceHash,
  WASM_FLAGS,
} from "./sources.ts";

/** Section 0: its size, the length of its name, the name, the content. Sizes below 128 are one byte. */
function customSection(name: string, content: Buffer): Buffer {
  return Buffer.concat([Buffer.from([0, 1 + name.length + content.length, name.length]), Buffer.from(name), content]);
}

function emcc(...flags: string[]): void {
  const { status, error } = spawnSync("emcc", flags, { cwd: root, stdio: "inherit" });
  if (error) throw new Error("emcc was not found. Install Debian's emscripten package (3.1.6).");
  if (status !== 0) throw new Error("emcc failed.");
}

/**
 * clang unrolls the kernels' inner loops only after its last chance to turn their arrays into registers, which makes
 * them up to twice as slow. So a kernel is optimised to LLVM's own form first, and then once more.
 */
function compileOne(source: string, folder: string): string {
  const stem = join(folder, source.replaceAll("/", "-"));
  if (KERNEL_FILES.test(source)) {
    emcc(...C_FLAGS, ...WASM_FLAGS, "-O3", "-S", "-emit-llvm", source, "-o", `${stem}.ll`);
    emcc(...WASM_FLAGS, "-O3", "-c", `${stem}.ll`, "-o", `${stem}.o`);
  } else {
    emcc(...C_FLAGS, ...WASM_FLAGS, "-Os", "-c", source, "-o", `${stem}.o`);
  }
  return `${stem}.o`;
}

function compile(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "scalarscope-"));
  try {
    const output = join(folder, "core.wasm");
    const hash = sourceHash();
    const objects = coreSources().map((source) => compileOne(source, folder));
    emcc("-O3", ...LINK_FLAGS, ...objects, "-o", output);
    return Buffer.concat([readFileSync(output), customSection(HASH_SECTION, hash)]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const target = join(root, "wasm/core.wasm");
const binary = compile();
if (!process.argv.includes("--check")) {
  writeFileSync(target, binary);
  console.log(`wasm/core.wasm: ${binary.length} bytes`);
} else if (binary.equals(readFileSync(target))) {
  console.log("wasm/core.wasm is what its sources give.");
} else {
  console.error("wasm/core.wasm differs from a fresh build. Run npm run build:wasm with Emscripten 3.1.6.");
  process.exitCode = 1;
}
