import type { Mode } from "@vault/mcp";
import { isLoopback } from "../addressing.ts";
import { FORM_TOKEN_FIELD } from "../owner/index.ts";
import { html, pageResponse, visible } from "../pages/index.ts";

const CHOICES: Readonly<Record<Mode, { name: string; meaning: string }>> = {
  "read-only": { name: "Read", meaning: "Search and read notes and attachments." },
  propose: { name: "Read and propose", meaning: "Also suggest changes, which wait until you accept them." },
  full: { name: "Read and write", meaning: "Also create, edit, move and delete notes without asking." },
};

export interface ConsentQuestion {
  readonly action: string;
  readonly formToken: string;
  readonly clientName: string;
  readonly redirect: URL;
  /** What the owner may choose from. The last is chosen at first. */
  readonly modes: readonly Mode[];
}

const isWebAddress = ({ protocol }: URL): boolean => protocol === "https:" || protocol === "http:";

/** What decides who gets the code. In an app's own scheme, whatever looks like a host means nothing. */
export const destinationOf = (redirect: URL): string => (isWebAddress(redirect) ? redirect.host : redirect.protocol);

export function consentPage({ action, formToken, clientName, redirect, modes }: ConsentQuestion): Response {
  const isOnDevice = !isWebAddress(redirect) || isLoopback(redirect.hostname);
  const choices = modes.map(
    (mode) => html`<label>
      <input type="radio" name="mode" value="${mode}" ${mode === modes.at(-1) && html`checked`}>
      <span><strong>${CHOICES[mode].name}.</strong> ${CHOICES[mode].meaning}</span>
    </label>`,
  );
  return pageResponse({
    title: "Connect a client",
    formsLeaveSite: true,
    body: html`<h1>Connect a client?</h1>
      <p>A client that calls itself <strong>${visible(clientName)}</strong> asks to use your notes.</p>
      <p>Access goes to <strong>${destinationOf(redirect)}</strong>${isOnDevice && ", a program on this device"}.
        You will be sent to <code>${redirect.href}</code></p>
      <p class="muted">Any client can take any name. Allow this one only if you have just started to connect it
        yourself${isOnDevice ? ", and you trust the programs on this device" : ", and you know that address"}.</p>
      <form method="post" action="${action}">
        <input type="hidden" name="${FORM_TOKEN_FIELD}" value="${formToken}">
        <fieldset><legend>What it may do</legend>${choices}</fieldset>
        <p class="actions">
          <button class="primary" name="answer" value="allow">Allow</button>
          <button name="answer" value="deny">Deny</button>
        </p>
      </form>`,
  });
}

export const problemPage = (code: string, description = ""): Response =>
  pageResponse({
    title: "The client was not connected",
    status: 400,
    body: html`<h1>The client was not connected</h1>
      <p role="alert"><code>${code}</code> ${visible(description)}</p>
      <p>Start again from the client. If that fails too, remove this server from the client and add it again.</p>`,
  });
