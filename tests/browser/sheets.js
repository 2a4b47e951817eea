// A PDF, read back with Poppler.

import { execFileSync } from "node:child_process";

const poppler = (tool, args, pdf) => execFileSync(tool, args, { input: pdf, maxBuffer: 1 << 26 });

/** Each sheet's text, and the dark and colored pixels of a rough picture of it. */
export function sheetsOf(pdf) {
  const texts = poppler("pdftotext", ["-layout", "-", "-"], pdf).toString().split("\f");
  let pictures = poppler("pdftoppm", ["-r", "30", "-"], pdf);
  return texts.slice(0, -1).map((text) => {
    const start = pictures.toString("latin1", 0, 20);
    const [header, width, height] = start.match(/^P6\s(\d+) (\d+)\s255\s/);
    const pixels = pictures.subarray(header.length, header.length + 3 * width * height);
    pictures = pictures.subarray(header.length + pixels.length);
    const inkedRows = new Set();
    let [dark, colored] = [0, 0];
    for (let at = 0; at < pixels.length; at += 3) {
      if (pixels[at] < 240) inkedRows.add(Math.floor(at / 3 / width));
      if (pixels[at] < 128) dark += 1;
      if (Math.abs(pixels[at] - pixels[at + 2]) > 16) colored += 1;
    }
    const [darkShare, inkedShare] = [dark / (width * height), inkedRows.size / height];
    return { text, colored, darkShare, inkedShare };
  });
}
