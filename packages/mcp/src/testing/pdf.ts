import { LIMITS } from "@vault/core";

const HELVETICA = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>";

/** A font of Adobe's Japanese collection that is not embedded, so that only a character map tells its letters. */
export const cidFont = (encoding, ordering = "Japan1") =>
  `<</Type/Font/Subtype/Type0/BaseFont/M/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/M/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/M/Flags 4>>>>]>>`;

const showing = (text) =>
  `BT /F 4 Tf 4 TL 20 4980 Td ${text
    .split("\n")
    .map((line) => `(${line}) '`)
    .join(" ")} ET`;

/** The bytes of a PDF. A page is its text, or `{ stream, filter? }` with its drawing commands in Latin-1. */
export function pdfOf(pages, { font = HELVETICA, trailer = "", catalog = "" } = {}) {
  const kids = pages.map((_, at) => `${4 + 2 * at} 0 R`).join(" ");
  const objects = [
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]>>`,
    font,
  ];
  for (const page of pages) {
    const { stream, filter } = typeof page === "string" ? { stream: showing(page) } : page;
    objects.push(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 5000 5000]/Resources<</Font<</F 3 0 R>>>>/Contents ${objects.length + 2} 0 R>>`,
      `<</Length ${stream.length}${filter ? `/Filter${filter}` : ""}>>\nstream\n${stream}\nendstream`,
    );
  }
  let body = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + table + end, "latin1");
}

/** For `trailer`: encryption under a password that is not the empty one. */
export const LOCKED = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${"11".repeat(32)}>/U<${"22".repeat(32)}>>>`;

/** Sets a limit until test `t` ends, where reaching the real one would take long, or a busy machine might. */
export function setLimit(t, name, value) {
  const before = LIMITS[name].value;
  LIMITS[name].value = value;
  t.after(() => Object.assign(LIMITS[name], { value: before }));
}
