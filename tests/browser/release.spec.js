import { readFileSync } from "node:fs";
import { expect, test } from "./clew.js";

test("the worker that ships has the kernel's SIMD instructions", () => {
  const code = readFileSync(new URL("../../dist/worker_bg.wasm", import.meta.url), "latin1");
  // Three given bytes turn up by chance once in sixteen million, and the file is far smaller than that.
  const count = (opcode) => code.split(opcode).length - 1;
  expect(count("\xfd\xae\x01"), "i32x4.add").toBeGreaterThan(50);
  expect(count("\xfd\xad\x01"), "i32x4.shr_u").toBeGreaterThan(50);
});
