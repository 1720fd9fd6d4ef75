// Trunk runs this after each build, to turn its output into the site that ships.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Features, bundle } from "lightningcss";
import { STYLE_TARGETS } from "./browsers.js";
import { checkRelease } from "./check-support.js";
import { addProgramTools, addScanner } from "./lazy-files.js";
import { editPage, listFiles, makeRelease, minify, policyHash } from "./release.js";

/** @returns {string} */
function bundleStyles() {
  const { code, warnings } = bundle({
    filename: join(import.meta.dirname, "../styles/main.css"),
    minify: true,
    targets: STYLE_TARGETS,
    drafts: { customMedia: true },
    include: Features.CustomMediaQueries,
  });
  for (const { loc, message } of warnings) console.warn(`${loc.filename}:${loc.line}: ${message}`);
  return code.toString();
}

const folder = process.env.TRUNK_STAGING_DIR;
if (!folder) throw new Error("TRUNK_STAGING_DIR is not set: build the site with ./dev build");

for (const file of listFiles(folder).filter((name) => name.endsWith(".js"))) {
  const path = join(folder, file);
  writeFileSync(path, minify(readFileSync(path, "utf8")));
}

const { tools, frameScript } = await addProgramTools(folder);
const scanner = addScanner(folder);

// Both are inline, so that the first paint and the wasm's download wait for no other request.
const styles = bundleStyles();
const script = minify(readFileSync(join(import.meta.dirname, "start.js"), "utf8"), { format: "esm" });
editPage(folder, ($) => {
  $("head").append($("<style>").text(styles));
  $("script#start").text(script).attr("data-tools", tools).attr("data-scanner", scanner);
  // The sandbox's frame inherits this policy, so its script is named here too.
  $("meta[http-equiv=Content-Security-Policy]").attr("content", (_, policy) =>
    policy.replace("{{scripts}}", [script, frameScript].map(policyHash).join(" ")).replace("{{style}}", policyHash(styles)),
  );
});

makeRelease(folder);

const faults = checkRelease(folder);
if (faults.length > 0) {
  console.error(["The site needs more than the browsers in site/.browserslistrc have:", ...faults].join("\n  "));
  process.exitCode = 1;
}
