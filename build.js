import { build } from 'esbuild';

await build({
  entryPoints: { cli: 'main/cli/main.ts' },
  outdir: 'dist/main',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['electron'],
  // Bundled CommonJS libraries still call require for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
