// The lazy module, which `loadProgramTools` in start.js imports.
import { keepModule } from "../downloads.js";

export { createEditor } from "./editor.js";
export { startPython } from "./python.js";

keepModule(import.meta.url);
