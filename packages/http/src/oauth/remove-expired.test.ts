import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { LIMITS } from "@vault/core";
import { recordName } from "../record-folder.ts";
import { home } from "../testing/command.ts";
import { Adapters } from "./adapters.ts";
import { openRecords } from "./records.ts";
import { removeExpired } from "./remove-expired.ts";

function issuerState() {
  const directory = home().at("http");
  const records = openRecords(directory);
  const adapters = new Adapters(records, "https://notes.test/mcp");
  const clients = adapters.create("Client");
  return {
    records,
    adapters,
    clients,
    async allow(clientId) {
      await clients.upsert(clientId, {});
      adapters.keepGrant(clientId, { clientId, clientName: "", redirectsTo: "", mode: "full" });
    },
    age(kind, id, milliseconds) {
      const then = new Date(Date.now() - milliseconds - 1000);
      fs.utimesSync(`${directory}/oauth/${kind}/${recordName(id)}.json`, then, then);
    },
  };
}

test("in a full table the oldest unused registration gives way, and an allowed client never does", async () => {
  const { records, clients, allow, age } = issuerState();
  await allow("allowed");
  age("clients", "allowed", 120_000);
  await clients.upsert("oldest", {});
  age("registrations", "oldest", 60_000);
  for (let count = 0; count < LIMITS.registrations.value; count++) await clients.upsert(`client ${count}`, {});
  assert.equal(records.registrations.names().length, LIMITS.registrations.value);
  const found = await Promise.all(["allowed", "oldest", "client 0"].map(clients.find));
  assert.deepEqual(found.map(Boolean), [true, false, true]);
});

test("the oldest of too many waiting requests gives way", async () => {
  const waiting = issuerState().adapters.create("Interaction");
  for (let count = 0; count <= LIMITS.waitingConsents.value; count++) await waiting.upsert(String(count), {});
  assert.deepEqual([await waiting.find("0"), await waiting.find("1")], [undefined, {}]);
});

test("what can no longer be used is removed, and nothing else", async () => {
  const { records, adapters, clients, allow, age } = issuerState();
  const now = Math.floor(Date.now() / 1000);
  for (const id of ["live", "idle", "just allowed"]) await allow(id);
  for (const id of ["live", "idle"]) age("grants", id, LIMITS.registrationAge.value);
  for (const id of ["new", "old"]) await clients.upsert(id, {});
  age("registrations", "old", LIMITS.registrationAge.value);
  const tokens = adapters.create("RefreshToken");
  await tokens.upsert("good", { grantId: "live", exp: now + 600 });
  await tokens.upsert("expired", { grantId: "idle", exp: now - 1 });
  await tokens.upsert("revoked", { grantId: "gone", exp: now + 600 });

  await removeExpired(records);
  for (const [kind, ids] of Object.entries({
    registrations: ["new"],
    clients: ["live", "idle", "just allowed"],
    grants: ["live", "just allowed"],
    refreshTokens: ["good"],
  })) {
    assert.deepEqual(records[kind].names().sort(), ids.map(recordName).sort(), kind);
  }
});
