/** Links to this page, and whether anyone else can follow them. */

import { LANGUAGE, LANGUAGE_TRAVELS } from "../base/language";
import { t } from "../base/messages";
import { setting } from "../base/settings";

const hasAddress = () => ["http:", "https:", "file:"].includes(location.protocol);

/** Without the query, where a course site may have put a token that stands for this user. */
const pageAddress = () => `${location.protocol}//${location.host}${location.pathname}`;

export const withKey = (address: string, key: string) =>
  `${address}${address.includes("?") ? "&" : "?"}${key}`;

/** With the reader's language and the code's, unless they go without saying on this computer. */
export function inLanguage(address: string, forOthers = false): string {
  const { listing = "python" } = document.documentElement.dataset;
  const spoken = LANGUAGE_TRAVELS ? withKey(address, `lang=${LANGUAGE}`) : address;
  const usual = listing === "python" && (setting("listing") ?? listing) === listing;
  return usual && !forOthers ? spoken : withKey(spoken, `listing=${listing}`);
}

export function linkTo(address: string): string {
  return `${hasAddress() ? pageAddress() : ""}#${inLanguage(address, true)}`;
}

/** Empty if a link should work on other machines. */
export function linkWarning(): string {
  if (!hasAddress()) {
    return t(
      "Inside this frame the page has no address. Others can paste this text into their own copy, under Share.",
    );
  }
  if (location.protocol === "file:") {
    return t(
      "This page is a file on your computer, so the link will not work on other machines. Put the page on your course site and share from there, or send them the page’s file and this link, to paste under Share.",
    );
  }
  if (/^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.*\.)?localhost)$/.test(location.hostname)) {
    return t(
      "This address means “this computer”, so the link will not work on other machines. Put the page on your course site, or start it with “make run HOST=0.0.0.0” and open the classroom address that it prints.",
    );
  }
  if (/(^|\.)canvas-user-content\.com$/.test(location.hostname)) {
    return t(
      "Canvas shows this file at an address that works only for someone who has just opened it through Canvas, so the link will not work for your students. Put the page on a public site and share from there, or send them the page’s file and this link, to paste under Share.",
    );
  }
  if (location.search) {
    return t(
      "The link leaves out the part of this page’s address from “?” to “#”, which may hold your own sign-in token. Try the link in a private window before you share it.",
    );
  }
  return "";
}

export function embedSnippet(address: string): string {
  const source = linkTo(withKey(address, "embed=1")).replace(/&/g, "&amp;").replace(/"/g, "%22");
  return `<iframe src="${source}" title="Collision Playground" width="100%" height="540" style="border: 1px solid #ccc" sandbox="allow-scripts allow-same-origin allow-modals allow-downloads" allow="fullscreen; clipboard-write" allowfullscreen></iframe>`;
}
