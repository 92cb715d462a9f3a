// Writes dist/: the page, its service worker, and the whole app in one file.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { licencesOfPage } from "./licences.mjs";
import { root } from "./run.mjs";

const dist = join(root, "dist");
const licences = licencesOfPage();

/**
 * A frame with `sandbox="allow-scripts"` alone has no origin, so it may load neither modules nor
 * workers from an address. The one file needs no address.
 */
const TO_ONE_FILE =
  'if (origin === "null") location.replace("mazewright.html" + location.search + location.hash);';

/** @param {string | Buffer} content */
function hashOf(content) {
  return createHash("sha256").update(content).digest("base64");
}

/**
 * Nothing may be loaded from anywhere but these sources. Static hosts send no headers of ours, so
 * the policy is in the page.
 * @param {string} html
 * @param {{ script: string, style: string, worker: string, own: string }} sources
 */
function withPolicy(html, { script, style, worker, own }) {
  const policy = [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `worker-src ${worker}`,
    `connect-src ${own}`,
    `manifest-src ${own}`,
    `img-src ${own === "'none'" ? "data:" : own} blob:`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return html
    .replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    )
    .replace(
      /<!-- unbuilt -->.*<!-- \/unbuilt -->/s,
      "<p>Loading… This page needs JavaScript.</p>",
    );
}

async function buildPage() {
  await build({ root });
  const file = join(dist, "index.html");
  const self = "'self'";
  const script = `${self} 'sha256-${hashOf(TO_ONE_FILE)}'`;
  const html = readFileSync(file, "utf8").replace(
    "<script",
    `<script>${TO_ONE_FILE}</script>\n    $&`,
  );
  writeFileSync(file, withPolicy(html, { script, style: self, worker: self, own: self }));
  writeFileSync(join(dist, "licences.txt"), licences);
}

async function buildServiceWorker() {
  const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(dist, file)).isFile())
    .map((file) => file.replaceAll("\\", "/"))
    .sort();
  const version = hashOf(Buffer.concat(files.map((file) => readFileSync(join(dist, file)))));
  await build({
    root,
    publicDir: false,
    logLevel: "warn",
    define: { FILES: JSON.stringify(files), VERSION: JSON.stringify(version) },
    build: {
      emptyOutDir: false,
      rolldownOptions: {
        input: join(root, "www/offline/service-worker.ts"),
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  });
}

async function buildOneFile() {
  const result = await build({
    root,
    mode: "one-file",
    logLevel: "warn",
    resolve: { alias: { "#assets": join(root, "www/src/assets.inline.ts") } },
    build: { write: false, chunkSizeWarningLimit: Number.POSITIVE_INFINITY },
  });
  /** @param {string} ending */
  const text = (ending) => {
    const file = "output" in result && result.output.find((file) => file.fileName.endsWith(ending));
    if (!file) throw new Error(`The build made no ${ending} file.`);
    return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
  };
  const [script, style] = [text(".js").replace(/<(?=\/script|!--)/gi, "\\x3c"), text(".css")];
  const icon = readFileSync(join(root, "www/public/icon.svg"), "base64");
  const hashed = { script: `'sha256-${hashOf(script)}'`, style: `'sha256-${hashOf(style)}'` };
  const html = withPolicy(text(".html"), { ...hashed, worker: "blob:", own: "'none'" })
    .replace(/^.*<(link|script) .*\n/gm, "")
    .replace(
      "</head>",
      () =>
        `<link rel="icon" href="data:image/svg+xml;base64,${icon}" />\n<style>${style}</style>\n<script type="module">${script}</script>\n<template id="licences">${licences.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</template>\n</head>`,
    );
  writeFileSync(join(dist, "mazewright.html"), html);
}

await buildPage();
await buildServiceWorker();
await buildOneFile();
