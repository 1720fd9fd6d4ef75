// The oldest supported browsers, as each tool wants them.
import browserslist from "browserslist";
import { browserslistToTargets } from "lightningcss";

const listed = browserslist(undefined, { path: import.meta.dirname });

/** The names are browserslist's, such as "ios_saf". */
export const BROWSERS = listed.map((browser) => {
  const [name, version] = browser.split(/[ -]/);
  return { name, version };
});

export const STYLE_TARGETS = browserslistToTargets(listed);
export const SCRIPT_TARGETS = BROWSERS.map(({ name, version }) => name.replace("ios_saf", "ios") + version);
