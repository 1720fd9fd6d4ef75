// The page's one inline script, which starts the wasm.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

async function start() {
  // Trunk writes the files' hashed names here.
  const { script, wasm } = element("start").dataset;
  const page = await import(String(script));
  await page.default({ module_or_path: wasm });
}

start().catch((error) => {
  console.error(error);
  element("cannot-start").hidden = false;
});
