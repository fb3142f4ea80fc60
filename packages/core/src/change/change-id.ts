/** `YYYYMMDD-HHMMSS-mmm-<6 hex>` in UTC, so that ids sort by time. */
export function newChangeId(time: number): string {
  const stamp = new Date(time).toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
  return `${stamp}-${crypto.randomUUID().slice(0, 6)}`;
}

/** The time in a change's id. NaN for any other text. */
export function timeOfChange(id: string): number {
  const pattern = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3})-[0-9a-f]{6}$/;
  return pattern.test(id) ? Date.parse(id.replace(pattern, "$1-$2-$3T$4:$5:$6.$7Z")) : Number.NaN;
}
