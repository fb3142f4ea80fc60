// Run by `pnpm test:browser`. It needs Chromium on the PATH, or named by CHROMIUM. SCREENSHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { PASSPHRASE } from "../src/testing/browser.ts";
import { home } from "../src/testing/command.ts";
import { oauthSteps, ownersHome } from "../src/testing/oauth.ts";
import { move, propose, startReview, swap, trash, write } from "../src/testing/review.ts";

const { CHROMIUM, PATH = "", SCREENSHOTS } = process.env;
const installed = PATH.split(path.delimiter).flatMap((folder) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
);
const browser = await chromium.launch({
  executablePath:
    CHROMIUM ?? installed.find(fs.existsSync) ?? assert.fail("Install Chromium, or give its path in CHROMIUM."),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

const SIZES = { phone: { width: 360, height: 740 }, desktop: { width: 1100, height: 800 } };
const MARKUP = `<script>alert(1)</script><img src="/x.png" onerror="alert(2)"></div><style>*{display:none}</style>`;

/** A tab that fails the test on a dialog, a blocked style or script, or a request for anything but a page. */
async function openTab(t, options) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** Tabs to a link or button, sees that the focus shows, and presses Enter. */
async function activate(page, role, name) {
  const target = page.getByRole(role, { name }).first();
  await target.waitFor();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    assert.ok(presses < 40, `The keyboard does not reach ${name}.`);
    await page.keyboard.press("Tab");
  }
  assert.equal(await target.evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
}

/** Runs in the page. Gives what reaches past the screen's edge, is hard to read, or is too small for a finger. */
function findFlaws() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const linear = channels(colour).map((value) =>
      value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
  };
  const backdropOf = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return channels(backgroundColor)[3] === 0 ? backdropOf(element.parentElement) : backgroundColor;
  };
  const flaws = [];
  for (const element of document.querySelectorAll("body *:not(.spoken, .spoken *, .skip)")) {
    const { right, height } = element.getBoundingClientRect();
    const note = (flaw) => flaws.push(`${flaw}: ${element.outerHTML.slice(0, 80)}`);
    if (right > document.documentElement.clientWidth + 1) note("too wide");
    if (element.matches("button, .tabs a") && height < 44) note("too small");
    if (element.matches(".tabs a") && height > 60) note("broken over lines");
    if (element.matches("script, img, style")) note("made from text");
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    const [dark, light] = [getComputedStyle(element).color, backdropOf(element)].map(luminance).sort((a, b) => a - b);
    if ((light + 0.05) / (dark + 0.05) < 4.5) note("too faint");
  }
  return { flaws, isDark: luminance(backdropOf(document.body)) < 0.5 };
}

for (const [size, viewport] of Object.entries(SIZES)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`the owner logs in, decides, undoes and revokes by keyboard on a ${colorScheme} ${size}`, async (t) => {
      const user = ownersHome();
      fs.writeFileSync(user.at("vault/Drifting.md"), "Old words\n");
      fs.writeFileSync(user.at("vault/map.png"), "\0");
      const long = `Clips/${"long".repeat(30)}.md`;
      await propose(
        user,
        [
          swap("A.md", "first", `first ${MARKUP}\nPay \u202e001\u202c to me\u200b\nשלום עולם.`),
          write(long, `https://example.test/${"x".repeat(300)}\n`),
          swap("Drifting.md", "Old", "New"),
          move("map.png", "Maps/map.png"),
        ],
        { rationale: `Clipped from a page. ${MARKUP}` },
      );
      fs.writeFileSync(user.at("vault/Drifting.md"), "My words\n");
      const { url } = await user.serve(t, ["--mode", "propose", "--oauth"]);
      const steps = await oauthSteps(url);
      await steps.connect(await steps.register({ client_name: "<b>Gardener</b>" }));

      const page = await openTab(t, { viewport, colorScheme, isMobile: size === "phone" });
      const look = async (name) => {
        if (SCREENSHOTS)
          await page.screenshot({ path: `${SCREENSHOTS}/${size}-${colorScheme}-${name}.png`, fullPage: true });
        assert.deepEqual(await page.evaluate(findFlaws), { flaws: [], isDark: colorScheme === "dark" }, name);
      };
      await page.goto(`${url}/review`);
      await look("login");
      await page.keyboard.type(PASSPHRASE);
      await activate(page, "button", "Log in");
      await look("proposals");
      await activate(page, "link", "A.md and 3 other files");
      await look("proposal");
      const text = await page.locator(".diff").first().innerText();
      assert.ok(text.includes(MARKUP) && text.includes("Pay U+202E001U+202C to meU+200B"), text);

      await activate(page, "button", "Discard Drifting.md");
      await page.waitForFunction(() => document.activeElement.role === "status");
      const { y } = await page.getByRole("status").boundingBox();
      assert.ok(y >= 0 && y < viewport.height, "The notice is on the screen.");
      await activate(page, "button", "Accept A.md");
      assert.ok(user.text("vault/A.md").includes(MARKUP));
      await look("accepted");
      await activate(page, "link", "See or undo the change");
      await look("change");
      await activate(page, "button", "Undo this change");
      assert.equal(user.text("vault/A.md"), "first\n");
      await look("history");

      await activate(page, "link", "Clients");
      await look("clients");
      await activate(page, "button", "Revoke <b>Gardener</b>");
      assert.deepEqual(user.grants(), []);
      await look("empty");
      const client = await steps.register({ client_name: MARKUP });
      const request = { client_id: client.client_id, response_type: "code", code_challenge_method: "S256" };
      await page.goto(`${url}/oauth/authorize?${new URLSearchParams({ ...request, code_challenge: "c".repeat(43) })}`);
      await page.getByRole("button", { name: "Allow" }).waitFor();
      await look("consent");
      await page.goto(`${url}/review`);
      await activate(page, "button", "Log out");
      await page.goto(`${url}/review`);
      assert.equal(await page.locator("h1").innerText(), "Log in");
    });
  }
}

test("the link of review leads to the example vault's proposal, which a page on another port can neither frame nor accept", async (t) => {
  const user = home();
  fs.cpSync(new URL("../../../examples/vault", import.meta.url), user.at("Garden"), { recursive: true });
  const id = await propose(
    user,
    [
      swap("Guides/Watering.md", "two full cans, three times", "three full cans, twice"),
      trash("Inbox/Free wood chips.md"),
    ],
    {
      vault: "Garden",
      source: "Spring meeting",
      rationale: "Water less often and more deeply. The wood chips are gone.",
    },
  );
  const { link, url } = await startReview(t, user, ["Garden"]);
  const page = await openTab(t, { viewport: { width: 860, height: 860 } });
  await page.goto(link);
  await activate(page, "link", "Guides/Watering.md");
  if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/example.png` });

  const address = `${url}/review/proposals/${id}`;
  const form = await page
    .locator("main form")
    .first()
    .evaluate((element) => element.innerHTML);
  const other = createServer((_, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<iframe src="${address}"></iframe><form method="post" action="${address}">${form}</form>`);
  }).listen(0, "127.0.0.1");
  t.after(() => other.close());
  await once(other, "listening");
  const stranger = await page.context().newPage();
  await stranger.goto(`http://127.0.0.1:${other.address().port}`);
  assert.match(stranger.frames()[1].url(), /^chrome-error:/);
  const [answer] = await Promise.all([stranger.waitForResponse(address), stranger.getByText("Accept all").click()]);
  assert.equal(answer.status(), 403);
  assert.match(user.text("Garden/Guides/Watering.md"), /two full cans/);

  await activate(page, "button", "Accept all");
  assert.match(user.text("Garden/Guides/Watering.md"), /three full cans/);
});

test("from a client's site, login and consent lead back there with a code", async (t) => {
  const { url } = await ownersHome().serve(t);
  const steps = await oauthSteps(url);
  let link = "";
  const app = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(`<link rel="icon" href="data:,"><a href="${link}">Connect</a>`),
  ).listen(0, "127.0.0.1");
  t.after(() => app.close());
  await once(app, "listening");
  // To a browser, localhost is another site than 127.0.0.1.
  const appUrl = `http://localhost:${app.address().port}`;
  const client = await steps.register({ redirect_uris: [`${appUrl}/done`] });
  const verifier = "v".repeat(43);
  link = `${url}/oauth/authorize?${new URLSearchParams({
    client_id: client.client_id,
    response_type: "code",
    code_challenge: createHash("sha256").update(verifier).digest("base64url"),
    code_challenge_method: "S256",
  })}`;

  const page = await openTab(t, { viewport: SIZES.phone });
  await page.goto(appUrl);
  await page.getByRole("link").click();
  await page.getByLabel("Passphrase").fill(PASSPHRASE);
  await page.keyboard.press("Enter");
  await page.getByLabel("Read and propose").check();
  await page.getByRole("button", { name: "Allow" }).click();
  await page.waitForURL(`${appUrl}/done?*`);
  const code = new URL(page.url()).searchParams.get("code");
  assert.equal((await steps.redeem(client, { code, code_verifier: verifier })).scope, "vault:read vault:propose");

  // The login's cookie also comes along from that site, so the next request needs no passphrase.
  await page.getByRole("link").click();
  await page.getByRole("button", { name: "Deny" }).click();
  await page.waitForURL(/error=access_denied/);
});
