/** A PDF whose page draws `content` in `font`. It has no table of objects, which readers then make themselves. */
export function onePagePdf(
  content: Uint8Array | string,
  { font = "/Subtype/Type1/BaseFont/Helvetica", filter = "" } = {},
): Buffer {
  const stream = Buffer.from(content);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    "<</Type/Pages/Count 1/Kids[3 0 R]>>",
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F<</Type/Font${font}>>>>>>/Contents 4 0 R>>`,
  ].map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`);
  return Buffer.concat([
    Buffer.from(`%PDF-1.7\n${objects.join("")}4 0 obj\n<</Length ${stream.length}/Filter[${filter}]>>\nstream\n`),
    stream,
    Buffer.from("\nendstream\nendobj\ntrailer\n<</Root 1 0 R>>\n%%EOF\n"),
  ]);
}
