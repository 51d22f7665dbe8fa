import { button, field } from "./board.js";

export async function confirm(page, verb) {
  await button(page.getByRole("dialog"), verb).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function fillSaving(page, collection, name, note = "") {
  await page.getByRole("button", { name: /^Save.*…$/ }).click();
  await field(page, "Name").fill(name);
  await field(page, "Collection, old or new").fill(collection);
  await field(page, "Note").fill(note);
}
