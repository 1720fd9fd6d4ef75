import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import loadWabt from "wabt";
import { checkRelease, checkScript, checkStyles, checkWasm } from "./check-support.js";

const wabt = await loadWabt();
const assemble = (body) => wabt.parseWat("test.wat", `(module ${body})`, { tail_call: true, relaxed_simd: true }).toBinary({}).buffer;
const TAIL_CALL = assemble("(func $again return_call $again)");

for (const [styles, fault] of [
  ["a:has(b) { color: red }", /:has is not in firefox 115/],
  ["@media print { a:not(:popover-open) { color: red } }", /:popover-open is not in .*safari 16.4/],
  ["a { & b { color: red } }", /& is not in/],
  ["@starting-style { a { color: red } }", /@starting-style is not in/],
  ["a { field-sizing: content }", /field-sizing is not in/],
  ["a { grid-template-rows: subgrid }", /subgrid is not in chrome 111/],
  ["a { --width: round(3px, 2px) }", /round\(\) is not in/],
  ["a { height: 2lh }", /lh is not in firefox 115/],
]) {
  test(`refuses ${styles}`, () => assert.match(checkStyles(styles).join("\n"), fault));
}

for (const styles of ["a:is(b) { height: 9dvh; color: color-mix(in srgb, red, blue) }", "@supports selector(:has(b)) { a:has(b) { color: red } }"]) {
  test(`accepts ${styles}`, () => assert.deepEqual(checkStyles(styles), []));
}

for (const [script, fault] of [
  ["menu.showPopover()", /showPopover is not in .*firefox 115/],
  ["Promise.withResolvers()", /Promise.withResolvers is not in/],
  ["URL.parse(text)", /URL.parse is not in/],
  ["requestIdleCallback(work)", /requestIdleCallback is not in .*safari 16.4/],
  ["new CloseWatcher()", /CloseWatcher is not in/],
]) {
  test(`refuses ${script}`, () => assert.match(checkScript(script).join("\n"), fault));
}

test("accepts a script of older APIs", () => {
  assert.deepEqual(checkScript("dialog.showModal(); JSON.parse(lines.at(-1)); options.capture = true"), []);
});

test("accepts SIMD, but not relaxed SIMD or a tail call", () => {
  const using = (instruction) => assemble(`(func (param v128) (result v128) local.get 0 local.get 0 ${instruction})`);
  assert.deepEqual(checkWasm(using("i8x16.swizzle")), []);
  assert.equal(checkWasm(using("i8x16.relaxed_swizzle")).length, 1);
  assert.equal(checkWasm(TAIL_CALL).length, 1);
});

test("checks the page's inline code, the scripts and the wasm", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "clew-"));
  context.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), "<style>a:has(b){color:red}</style><script>a.showPopover()</script>");
  writeFileSync(join(folder, "page.js"), "a.showPopover()");
  writeFileSync(join(folder, "page.wasm"), TAIL_CALL);
  assert.deepEqual(checkRelease(folder).map((fault) => fault.split(":")[0]), ["index.html", "index.html", "page.js", "page.wasm"]);
});
