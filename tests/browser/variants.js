// Variants for the tests, and the gestures that enter them.

/** A 4×4 killer with one solution, as each cage's sum and its cells in the order of a drag. */
export const CAGES = [
  [3, 11, 12],
  [8, 13, 23, 22],
  [9, 14, 24, 34],
  [6, 21, 31],
  [4, 32, 33],
  [7, 41, 42],
  [3, 43, 44],
];

const named = (place) => `~R${Math.floor(place / 10)}C${place % 10}`;
export const killer = (cages) => `.Shape~4x4${cages.map(([sum, ...cells]) => `.Cage~${sum}${cells.toSorted().map(named).join("")}`).join("")}`;

export const KILLER = killer(CAGES);
export const MISTYPED_KILLER = KILLER.replace("Cage~3", "Cage~4");

/** One of nearly every rule that has a drawing. */
export const EVERY_RULE = [
  ".Cage~12~R1C1~R1C2~R2C1.Thermo~R1C4~R1C5~R2C6.Arrow~R1C7~R1C8~R2C9.PillArrow~2~R3C1~R3C2~R4C2~R4C3~R3C4",
  ".Whisper~5~R3C5~R3C6~R3C7.Renban~R3C8~R3C9~R4C9.Palindrome~R5C1~R6C1~R7C2.RegionSumLine~R5C3~R5C4~R6C4.Between~R4C5~R4C6~R4C7",
  ".WhiteDot~R5C5~R5C6.BlackDot~R5C6~R6C6.X~R5C7~R5C8.V~R6C7~R6C8.GreaterThan~R5C9~R6C9.~R8C1_1_3_5_7_9.~R9C1_2_4_6_8",
  ".Quad~R8C2~1~2~7.GreaterThan~R8C5~R7C5~R8C4~R8C6~R9C5.AllDifferent~R7C7~R7C8~R7C9.SameValues~2~R2C3~R9C8",
  ".LittleKiller~14~R1C3.Sandwich~10~R7.Sandwich~0~C8.Diagonal~1.AntiKing",
].join("");

/** A point of the board, with rows and columns counted from 1, so that 1.5 is on an edge. */
export async function pointAt(page, row, column) {
  const { x, y, width } = await page.getByRole("grid").boundingBox();
  const cell = width / (await page.getByRole("row").count());
  return { x: x + (column - 0.5) * cell, y: y + (row - 0.5) * cell };
}

/** Draws a finger through cells, where 12 is row 1, column 2. Playwright itself can only tap. */
export async function swipe(page, places) {
  const session = await page.context().newCDPSession(page);
  for (const [index, place] of places.entries()) {
    const touchPoints = [await pointAt(page, Math.floor(place / 10), place % 10)];
    await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** The same with the mouse. */
export async function drag(page, places) {
  for (const [index, place] of places.entries()) {
    const { x, y } = await pointAt(page, Math.floor(place / 10), place % 10);
    await page.mouse.move(x, y, { steps: 3 });
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
