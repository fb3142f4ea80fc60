import type { BaseQueryRequest, Vault } from "@vault/core";
import { VaultError } from "@vault/core";
import { openVault } from "@vault/core/node";
import type { Check } from "../check.ts";

const EVERY_ROW = Number.MAX_SAFE_INTEGER;

/** Runs every view of every base, on its own and as each note that links to the base would embed it. */
export const check: Check = {
  async run({ folder }) {
    const vault = await openVault(folder);
    const { bases } = await vault.listBases({ limit: EVERY_ROW });
    const counts = { bases: bases.length, views: 0, runs: 0, rows: 0, warnings: 0 };
    const mismatches = new Set<string>();
    const remarks = new Set<string>();
    for (const { path, views, error } of bases) {
      if (error) mismatches.add(`${path}: ${error}`);
      const hosts = [path, ...(await notesLinkingTo(vault, path))];
      counts.views += views.length;
      for (const request of views.flatMap((view) => hosts.map((host) => ({ path, view, this: host })))) {
        const { rows, warnings, faults, errorCells } = await runView(vault, request);
        counts.runs++;
        counts.rows += rows;
        counts.warnings += warnings;
        for (const fault of faults) mismatches.add(`${path}#${request.view}: ${fault}`);
        for (const cell of errorCells) remarks.add(`${path}#${request.view}: ${cell}`);
      }
    }
    await vault.close();
    return { counts: { ...counts, "error cells": remarks.size }, mismatches: [...mismatches], remarks: [...remarks] };
  },
};

async function notesLinkingTo(vault: Vault, path: string): Promise<string[]> {
  const { rows } = await vault.queryBase({ source: "filters: file.hasLink(this)", this: path, limit: EVERY_ROW });
  return rows.map((row) => row.path);
}

/**
 * A value of the wrong type is no fault: Obsidian too fails that filter or cell, and some bases exist to find such
 * values. An expression that does not parse is one, and so is a global function that is missing.
 */
async function runView(vault: Vault, request: BaseQueryRequest) {
  try {
    const { rows, warnings = [] } = await vault.queryBase({ ...request, limit: EVERY_ROW });
    const errorCells = rows.flatMap(({ path, values }) =>
      Object.entries(values).flatMap(([id, cell]) =>
        typeof cell === "object" && cell !== null && "error" in cell ? `${id} of ${path}: ${cell.error}` : [],
      ),
    );
    const syntaxErrors = warnings.filter((warning) => warning.includes("Syntax error"));
    const missingFunctions = [...warnings, ...errorCells].filter((text) =>
      /Cannot find function "[^"]*"\.$/.test(text),
    );
    return { rows: rows.length, warnings: warnings.length, faults: [...syntaxErrors, ...missingFunctions], errorCells };
  } catch (error) {
    if (!(error instanceof VaultError)) throw error;
    return { rows: 0, warnings: 0, faults: [error.message], errorCells: [] };
  }
}
