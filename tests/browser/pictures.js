// Pictures of puzzles, drawn and distorted in the browser under test.

/**
 * Runs in the page, and gives a data: address. `board` has the clues and the entries, which are drawn in blue.
 * `blots` are cells, by index, with ink spilt on them.
 */
export function drawPicture({ clues, board = clues, width = 1200, height = 900, angle = 0.07, shear = 0.04, blots = [], type = "image/jpeg" }) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (type === "image/jpeg") {
    const light = pen.createLinearGradient(0, 0, width, height);
    light.addColorStop(0, "#efeadf");
    light.addColorStop(1, "#b9b3a6");
    pen.fillStyle = light;
    pen.fillRect(0, 0, width, height);
  }
  const side = Math.sqrt(clues.length);
  const cell = (0.72 * Math.min(width, height)) / side;
  pen.translate(width / 2, height / 2);
  pen.rotate(angle);
  pen.transform(1, 0, shear, 1, 0, 0);
  pen.translate((-side * cell) / 2, (-side * cell) / 2);

  pen.fillStyle = "#222";
  for (let line = 0; side > 0 && line <= side; line++) {
    const weight = cell * (line % Math.sqrt(side) === 0 ? 0.06 : 0.022);
    pen.fillRect(line * cell - weight / 2, -weight / 2, weight, side * cell + weight);
    pen.fillRect(-weight / 2, line * cell - weight / 2, side * cell + weight, weight);
  }
  pen.textAlign = "center";
  [...board].forEach((digit, index) => {
    const [x, y] = [index % side, Math.floor(index / side)].map((at) => (at + 0.5) * cell);
    const isClue = clues[index] !== ".";
    pen.font = `${isClue ? "bold" : "italic"} ${0.66 * cell}px sans-serif`;
    pen.fillStyle = isClue ? "#222" : "#1c46d0";
    if (digit !== ".") pen.fillText(digit, x, y + 0.24 * cell);
    if (blots.includes(index)) pen.fillRect(x - 0.2 * cell, y - 0.2 * cell, 0.4 * cell, 0.36 * cell);
  });
  return canvas.toDataURL(type, 0.8);
}

/** A file for `setInputFiles`. */
export async function picture(page, options) {
  const [, mimeType, data] = (await page.evaluate(drawPicture, options)).split(/:|;base64,/);
  return { name: `puzzle.${mimeType.split("/")[1]}`, mimeType, buffer: Buffer.from(data, "base64") };
}

export const choose = (page, file) => page.getByLabel("Photo or screenshot of a puzzle").setInputFiles(file);

/** Chooses a picture with the camera button. */
export const photograph = async (page, options) => choose(page, await picture(page, options));
