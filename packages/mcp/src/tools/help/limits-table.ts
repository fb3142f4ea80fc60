import { LIMITS } from "@vault/core";

const DAY_MS = 86_400_000;

type Limit = (typeof LIMITS)[keyof typeof LIMITS];

function formatLimit({ value, unit }: Limit): string {
  if (unit === "ms" && value % DAY_MS === 0) return `${value / DAY_MS} days`;
  if (unit === "ms") return value % 60_000 === 0 ? `${value / 60_000} min` : `${value / 1000} s`;
  const grouped = String(value).replace(/\B(?=(\d{3})+$)/g, ",");
  if (unit === "count") return grouped;
  if (value % 2 ** 20 === 0) return `${value / 2 ** 20} MiB`;
  return value % 2 ** 10 === 0 ? `${value / 2 ** 10} KiB` : `${grouped} bytes`;
}

export function limitsTable(): string {
  const rows = Object.values(LIMITS).map((limit) => `| ${limit.what} | ${formatLimit(limit)} |`);
  return ["| What | Limit |", "|---|---|", ...rows].join("\n");
}
