// Builds post.mdx into static/ as Docusaurus does: rendered ahead, and then hydrated by React.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const packages = process.argv[2];
const require = createRequire(`${packages}/`);
const { compile } = await import(require.resolve("@mdx-js/mdx"));
const { buildSync } = require("esbuild");
const bundle = (contents, options) =>
  buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, nodePaths: [packages], ...options });

writeFileSync("post.js", String(await compile(readFileSync("post.mdx"))));
const start = 'import Post from "./post.js"; import { createElement } from "react";';
bundle(`${start} import { renderToString } from "react-dom/server";
  export const html = renderToString(createElement(Post));`, { platform: "node", outfile: "ahead.cjs" });
bundle(`${start} import { hydrateRoot } from "react-dom/client";
  onload = () => hydrateRoot(document.querySelector("main"), createElement(Post));`, { outfile: "static/app.js" });
const { html } = require(`${process.cwd()}/ahead.cjs`);
writeFileSync("static/post.html", `<!doctype html><meta charset=utf-8><main>${html}</main><script src=app.js></script>`);
