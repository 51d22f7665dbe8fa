import { expect, test } from "vitest";
import { connect } from "../support/client.js";
import { useServer } from "../support/server.js";
import {
  addressOf,
  button,
  CLIPBOARD,
  field,
  heading,
  link,
  outcomeSays,
  PHONE,
  STILL,
} from "./board.js";
import { confirm, fillSaving } from "./dialogs.js";
import { entriesOf, expectTitles, findTour, saveTour } from "./store.js";
import { openPage } from "./support.js";

const api = useServer();
let lastWidth = 5;
const newTour = (client = api) => findTour(client, { board: { width: ++lastWidth, height: 6 } });
const openTour = (id, options = {}) =>
  openPage(`${api.url}/#/tour?tour=${id}`, { ...STILL, ...options });

test("a tour is saved, its note is edited, and it can be deleted once it is removed", async () => {
  const id = await newTour();
  const page = await openTour(id);
  await field(page, "Step").fill("9");
  await fillSaving(page, "Kept", "First", "A note");
  await confirm(page, "Save");
  await outcomeSays(page, /Saved as First in Kept\s+A note/);
  expect(await entriesOf(api, "Kept")).toEqual([{ name: "First", note: "A note", tour: { id } }]);
  expect(await field(page, "Step").inputValue()).toBe("9");
  expect(await button(page, "Delete…").isDisabled()).toBe(true);

  await button(page, "Edit note…").click();
  expect(await page.getByRole("dialog").getByRole("textbox").inputValue()).toBe("A note");
  await page.getByRole("dialog").getByRole("textbox").fill("");
  await confirm(page, "Save");
  expect((await entriesOf(api, "Kept"))[0].note).toBeFalsy();
  // Until the entry has been read again, Remove would name its old version and be refused.
  await page.locator(".entries").getByText("A note").waitFor({ state: "detached" });

  await button(page, "Remove…").click();
  await confirm(page, "Remove");
  await button(page, "Delete…").click();
  await confirm(page, "Cancel");
  expect(await api.get(`{ tour(id: "${id}") { id } }`)).toEqual({ id });
  await button(page, "Delete…").click();
  await confirm(page, "Delete");
  await heading(page, "The tour was deleted").waitFor();
  expect(await api.get(`{ tour(id: "${id}") { id } }`)).toBeNull();
  await link(page, "Gallery").click();
  await link(page, "Tour").click();
  await heading(page, "Set up a tour").waitFor();
});

test("a refused save keeps what was typed, and a taken name is replaced only on request", async () => {
  const [old, id] = [await newTour(), await newTour()];
  await saveTour(api, old, "Rivals", "Best");
  const page = await openTour(id);
  await fillSaving(page, "Rivals", "x".repeat(5000), "Typed once");
  await button(page, "Save").click();
  expect(await field(page, "Name").evaluate((input) => input.validationMessage)).toBe(
    "Use at most 200 characters. This has 5,000.",
  );
  await field(page, "Name").fill("Best");
  await button(page, "Save").click();
  await page.getByRole("alert").getByText("Nothing was saved").waitFor();
  await page.getByText("Another tour has this name").waitFor();
  expect((await entriesOf(api, "Rivals"))[0].tour.id).toBe(old);
  await confirm(page, "Replace");
  expect(await entriesOf(api, "Rivals")).toEqual([
    { name: "Best", note: "Typed once", tour: { id } },
  ]);
});

test("a dialog does not outlive its tour, and a tour that was saved meanwhile is not deleted", async () => {
  const id = await newTour();
  const page = await openPage(`${api.url}/#/gallery`, STILL);
  await page.locator(".shelf a").first().click();
  await button(page, "Delete…").click();
  await saveTour(api, id, "Late", "Just in time");
  await button(page, "Delete").click();
  await page.getByRole("alert").getByText(/saved/).waitFor();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await entriesOf(api, "Late")).toHaveLength(1);
});

test("a collection is paged, searched, emptied of its last page, described and deleted", async () => {
  const id = await newTour();
  const names = [..."abcdefghijklm"].map((letter) => `Tour ${letter}`);
  for (const name of names)
    await saveTour(api, id, "Many", name, name === "Tour c" ? "The 100% Spiral" : undefined);
  const page = await openPage(`${api.url}/#/gallery`);
  await link(page, "Collections").click();
  await page.getByRole("link", { name: /Many.*Private, 13 tours/ }).click();
  await expectTitles(page, names.slice(0, 12));
  await button(page, "Next").click();
  await page.getByText("13–13 of 13").waitFor();

  const search = field(page, "Search names and notes");
  await search.fill("0% spi");
  await search.press("Enter");
  await expectTitles(page, ["Tour c"]);
  await search.fill("nothing");
  await search.press("Enter");
  await heading(page, "No name or note matches this search").waitFor();
  await page.goBack();
  await page.goBack();
  await expectTitles(page, ["Tour m"]);
  expect(await search.inputValue()).toBe("");
  await button(page, "Remove…").click();
  await confirm(page, "Remove");
  await page.getByText("1–12 of 12").waitFor();

  await button(page, "Describe…").click();
  await field(page, "Description").fill("A dozen");
  await confirm(page, "Save");
  await page.locator(".about").getByText("A dozen").waitFor();
  await button(page, "Delete…").click();
  await confirm(page, "Delete");
  await page.getByRole("navigation", { name: "Pages" }).waitFor();
  expect(await entriesOf(api, "Many")).toBeUndefined();
  await page.goBack();
  await outcomeSays(page, "There is no such collection");
});

test("names and notes stay text in every view, and fit a phone", async () => {
  const text = `<img src=x onerror="throw 1"> &amp;  #/?a=b&c+%20 \`[1, 2]\` שלום 🐴 ${"w".repeat(30)}`;
  const note = `<script>throw 2</script>\n${"long".repeat(100)}`;
  const page = await openTour(await newTour(), PHONE);
  async function expectTexts(...texts) {
    await expect
      .poll(() => page.locator("bdi").allTextContents())
      .toEqual(expect.arrayContaining(texts));
    expect(await page.locator("bdi *").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await fillSaving(page, text, text, note);
  await confirm(page, "Save");
  await expectTexts(text, note);
  await page.locator(".entries a").click();
  await button(page, "Publish").click();
  await field(page, "Address to share").waitFor();
  await page.reload();
  await expectTexts(text, note);
  expect((await addressOf(page)).get("name")).toBe(text);
  await field(page, "Search names and notes").fill(text);
  await button(page, "Search").click();
  await expectTitles(page, [text]);
  await link(page, "Collections").click();
  await page.getByText("Published, 1 tour").waitFor();
  await expectTexts(text);
});

const shared = useServer({
  ACCOUNT_KEYS: "one:key-of-account-one,two:key-of-account-two",
  PUBLIC_READS: "true",
});
const clientOf = (account) =>
  connect(shared.url, { headers: { authorization: `Bearer key-of-account-${account}` } });

async function giveKey(page, account) {
  await field(page, "API key").fill(`key-of-account-${account}`);
  await button(page, "Connect").click();
}

test("a published collection's address opens for anyone, who can save a copy with a key", async () => {
  const id = await newTour(clientOf("one"));
  await saveTour(clientOf("one"), id, "Shown", "Gem");
  const owner = await openPage(`${shared.url}/#/collection?name=Shown&account=one`, CLIPBOARD);
  await outcomeSays(owner, "There is no such collection");
  await owner.getByText("Account: main").waitFor();
  await button(owner, "Use a key…").click();
  await giveKey(owner, "one");
  await owner.getByText("Account: one").waitFor();
  await button(owner, "Publish").dblclick({ delay: 150 });
  await button(owner, "Copy address").click();
  await owner.getByText("Copied the address.").waitFor();
  const address = await owner.evaluate(() => navigator.clipboard.readText());

  const guest = await openPage(address, STILL);
  await expectTitles(guest, ["Gem"]);
  expect(
    await guest.getByRole("button", { name: /Remove|Edit|Delete|Describe|private/ }).count(),
  ).toBe(0);
  await guest.waitForFunction(() => document.querySelector(".shelf img").naturalWidth > 0);
  await link(guest, "one").click();
  await guest.getByRole("link", { name: "Shown" }).click();
  await guest.getByRole("link", { name: "Gem" }).click();
  await outcomeSays(guest, "Saved as Gem in Shown");
  expect(await guest.getByRole("button", { name: /…/ }).allTextContents()).toEqual([
    "Save a copy…",
  ]);
  await fillSaving(guest, "Mine", "Borrowed", "Typed before the key");
  await button(guest, "Save").click();
  await giveKey(guest, "two");
  await outcomeSays(guest, /Saved as Borrowed in Mine\s+Typed before the key/);
  const [copy] = await entriesOf(clientOf("two"), "Mine");
  expect(copy.tour.id).not.toBe(id);
  expect((await addressOf(guest)).get("tour")).toBe(copy.tour.id);

  await button(owner, "Make private").click();
  await button(owner, "Publish").waitFor();
  await expectTitles(owner, ["Gem"]);
  await guest.goto(address);
  await outcomeSays(guest, "There is no such collection");
});
