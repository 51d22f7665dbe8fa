// A change belongs to the account, the thing and the moment that were on screen when it was confirmed.
import { expect, test } from "vitest";
import { connectAs } from "../support/client.js";
import { useServer } from "../support/server.js";
import { button, expectInSight, field, heading, link, outcomeSays, PHONE, STILL } from "./board.js";
import { confirm, fillSaving } from "./dialogs.js";
import { relayTo } from "./relay.js";
import { entriesOf, expectTitles, findTour, saveTour } from "./store.js";
import { openPage } from "./support.js";

const server = useServer({
  API_KEYS: "main",
  ACCOUNT_KEYS: "alice:alice,bob:bob",
  PUBLIC_READS: "true",
});
const as = (account) => connectAs(server, account);
const OFFLINE = { ...STILL, expectedErrors: /^WebSocket connection|ERR_/ };
let lastWidth = 5;

async function stock(account, collection, name = "Kept", note = undefined) {
  const id = await findTour(as(account), { board: { width: ++lastWidth, height: 6 } });
  if (collection) await saveTour(as(account), id, collection, name, note);
  return id;
}

const mutate = (account, text) => as(account).get(`mutation { ${text} }`);
const publish = (account, name) =>
  mutate(account, `updateCollection(name: "${name}", published: true) { id }`);
const isPublished = async (account, name) =>
  (await as(account).get(`{ collection(name: "${name}") { published } }`))?.published;
const notices = (page) => page.getByRole("list", { name: "Changes" });

async function giveKey(page, key) {
  await field(page, "API key").fill(key);
  await button(page, "Connect").click();
}

async function switchTo(page, account) {
  await link(page, "Gallery").click();
  await button(page, "Use a key…").click();
  await giveKey(page, account);
  await page.getByText(`Account: ${account}`).waitFor();
}

async function openAs(account, address, url = server.url, options = STILL) {
  const page = await openPage(`${url}/#/gallery`, options);
  await switchTo(page, account);
  await page.goto(`${url}/#/${address}`);
  return page;
}

test("a change to main's collection is not made to that of the key's account, but is with main's key", async () => {
  for (const account of ["main", "alice"]) await stock(account, "Namesake", `Of ${account}`);
  const address = `${server.url}/#/collection?name=Namesake`;
  const deleting = await openPage(address);
  await button(deleting, "Delete…").click();
  await button(deleting, "Delete").click();
  await giveKey(deleting, "alice");
  await notices(deleting)
    .getByText("meant for the account main, so it was not done in alice")
    .waitFor();
  await expect.poll(() => deleting.getByRole("dialog").count()).toBe(0);

  const page = await openPage(address);
  await button(page, "Publish").click();
  await giveKey(page, "alice");
  await button(notices(page), "Dismiss").click();
  await button(page, "Sign out").click();
  await page.goto(address);
  await button(page, "Publish").click();
  await button(page, "Not now").click();
  await notices(page).getByText("This needs an API key.").waitFor();
  await switchTo(page, "main");
  await page.goto(address);
  await expectTitles(page, ["Of main"]);
  for (const account of ["main", "alice"])
    expect(await isPublished(account, "Namesake")).toBe(false);

  await button(page, "Sign out").click();
  await page.goto(address);
  await button(page, "Publish").click();
  await giveKey(page, "main");
  await button(page, "Make private").waitFor();
  expect(await isPublished("alice", "Namesake")).toBe(false);
});

test("during an outage a change waits in sight: Cancel and Withdraw end it, and leaving the view does not", async () => {
  const id = await stock("alice");
  await stock("alice", "Outage");
  await publish("alice", "Outage");
  const relay = await relayTo(server.url);
  const page = await openAs("alice", `tour?tour=${id}`, relay.url, { ...OFFLINE, ...PHONE });
  async function offline(work) {
    relay.cut();
    await page.getByText("Reconnecting…").waitFor();
    await work();
    relay.mend();
    await page.getByText("Reconnecting…").waitFor({ state: "hidden" });
  }
  async function deleteAndCancel() {
    await button(page, "Delete").click();
    await page.getByText("Cancel withdraws this change.").waitFor();
    await confirm(page, "Cancel");
  }

  await button(page, "Delete…").click();
  await offline(deleteAndCancel);
  await page.goto(`${relay.url}/#/collection?name=Outage`);
  await button(page, "Delete…").click();
  await offline(async () => {
    await deleteAndCancel();
    await button(page, "Make private").click();
    await button(notices(page), "Withdraw").click();
  });
  await button(page, "Describe…").click();
  await field(page, "Description").fill("Still here");
  await confirm(page, "Save");
  await page.getByText("Still here").waitFor();
  expect(await isPublished("alice", "Outage")).toBe(true);
  expect(await as("alice").get(`{ tour(id: "${id}") { id } }`)).toEqual({ id });

  await offline(async () => {
    await button(page, "Make private").click();
    await link(page, "Play").click();
    await button(notices(page), "Withdraw").waitFor();
    await expectInSight(notices(page).getByText("Make “Outage” private"));
  });
  await expect.poll(() => notices(page).getByRole("listitem").count()).toBe(0);
  expect(await isPublished("alice", "Outage")).toBe(false);
});

test("Publish and Make private take a click while the collection is being read again", async () => {
  await stock("alice", "Reread");
  const relay = await relayTo(server.url);
  const page = await openAs("alice", "collection?name=Reread", relay.url, OFFLINE);
  for (const name of ["Publish", "Make private"]) {
    await button(page, name).waitFor();
    // The search cannot end until the connection is back.
    relay.cut();
    await page.getByText("Reconnecting…").waitFor();
    await field(page, "Search names and notes").fill(name);
    await button(page, "Search").click();
    await button(page, name).click();
    await button(notices(page), "Withdraw").waitFor();
    relay.mend();
    await expect.poll(() => isPublished("alice", "Reread")).toBe(name === "Publish");
  }
});

test("a change whose reply is lost is made once, and cancelling one that was sent says so", async () => {
  const id = await stock("alice");
  const relay = await relayTo(server.url);
  const page = await openAs("alice", `tour?tour=${id}`, relay.url, OFFLINE);
  await fillSaving(page, "Unanswered", "Once", "Sent twice");
  relay.loseReplies();
  await button(page, "Save").click();
  await expect.poll(() => entriesOf(as("alice"), "Unanswered")).toHaveLength(1);
  relay.cut();
  relay.mend();
  await outcomeSays(page, /Saved as Once in Unanswered\s+Sent twice/);

  await button(page, "Remove…").click();
  relay.loseReplies();
  await button(page, "Remove").click();
  await confirm(page, "Cancel");
  await notices(page).getByText("so it may have been done").waitFor();
});

test("Save replaces only what it has shown, and never by Enter", async () => {
  const old = await stock("alice", "Taken", "Best", "The old note");
  const id = await stock("alice");
  const page = await openAs("alice", `tour?tour=${id}`);
  async function pressEnterTwice() {
    for (const _ of [1, 2]) {
      await field(page, "Name").press("Enter");
      await page.getByRole("alert").getByText("Nothing was saved").waitFor();
    }
  }
  const entries = () => entriesOf(as("alice"), "Taken");
  await fillSaving(page, "Taken", "Best", "Mine");
  await pressEnterTwice();
  await page.getByRole("dialog").getByText("The old note").waitFor();
  expect(await entries()).toEqual([{ name: "Best", note: "The old note", tour: { id: old } }]);

  await saveTour(as("alice"), old, "Taken", "Best", "Edited elsewhere");
  await button(page, "Replace").click();
  await page.getByRole("dialog").getByText("Edited elsewhere").waitFor();
  await confirm(page, "Replace");

  await fillSaving(page, "Taken", "Best", "Second thoughts");
  await pressEnterTwice();
  await page.getByRole("dialog").getByText("Mine", { exact: true }).waitFor();
  expect(await entries()).toEqual([{ name: "Best", note: "Mine", tour: { id } }]);
  await confirm(page, "Replace the note");
  await outcomeSays(page, "Second thoughts");
});

test("nothing is saved in public unless the dialog has said so", async () => {
  const page = await openAs("bob", `tour?tour=${await stock("bob", "Window")}`);
  await fillSaving(page, "Window", "Kept");
  await button(page, "Replace the note").waitFor();
  await field(page, "Note").fill("A secret");
  await confirm(page, "Replace the note");
  await outcomeSays(page, "A secret");
  await button(page, "Edit note…").click();
  await publish("bob", "Window");
  await page.getByRole("dialog").getByRole("textbox").fill("Another secret");
  await button(page, "Save").click();
  await page.getByRole("alert").getByText("has been changed").waitFor();
  await confirm(page, "Cancel");

  await button(page, "Save…").click();
  expect(await field(page, "Collection, old or new").inputValue()).toBe("Window");
  await page.getByText("This collection is published").waitFor();
  await field(page, "Name").fill("Knowingly");
  await confirm(page, "Save in public");
  expect((await entriesOf(as("bob"), "Window")).map(({ note }) => note)).toEqual([
    "A secret",
    null,
  ]);
});

test("an account that anyone can read is not called private", async () => {
  const id = await stock("main", "In the open");
  const page = await openAs("main", "collections");
  const warning = page.getByText("Anyone can read the names and notes of the account main");
  await page.getByRole("link", { name: /In the open.*Not published/ }).click();
  await warning.waitFor();
  expect(await page.locator("main").innerText()).not.toMatch("Private");
  await page.goto(`${server.url}/#/tour?tour=${id}`);
  await button(page, "Save…").click();
  await warning.waitFor();
  await confirm(page, "Cancel");

  await stock("bob", "Shut");
  await switchTo(page, "bob");
  await page.goto(`${server.url}/#/collection?name=Shut`);
  await page.getByText("Private. Once it is published").waitFor();
  expect(await warning.count()).toBe(0);
});

test("Enter never saves in public, as the warning may have only just come", async () => {
  const id = await stock("bob", "Shop front");
  const page = await openAs("bob", `tour?tour=${id}`);
  await fillSaving(page, "Shop front", "Hasty", "A secret");
  await publish("bob", "Shop front");
  for (const _ of [1, 2]) {
    await field(page, "Name").press("Enter");
    await page.getByRole("alert").getByText("Nothing was saved").waitFor();
    await page.getByText("This collection is published").waitFor();
  }
  expect(await entriesOf(as("bob"), "Shop front")).toHaveLength(1);
});

test("a save that is refused after its dialog has gone says why, and gives its note back", async () => {
  const id = await stock("bob");
  const relay = await relayTo(server.url);
  const page = await openAs("bob", `tour?tour=${id}`, relay.url, OFFLINE);
  await fillSaving(page, "Meanwhile", "Late", "Long in the writing");
  relay.cut();
  await page.getByText("Reconnecting…").waitFor();
  await button(page, "Save").click();
  await page.goBack();
  await stock("bob", "Meanwhile", "Late");
  relay.mend();
  await notices(page).getByText("the name is taken").waitFor();
  await notices(page).getByText("Long in the writing").waitFor();
});

test("Sign out asks before it drops a waiting change, and needs no server", async () => {
  await stock("alice", "Leaving");
  await publish("alice", "Leaving");
  const relay = await relayTo(server.url);
  const page = await openAs("alice", "collection?name=Leaving", relay.url, OFFLINE);
  await button(page, "Make private").waitFor();
  relay.cut();
  await page.getByText("Reconnecting…").waitFor();
  await button(page, "Make private").click();
  const questions = [];
  page.on("dialog", (dialog) =>
    questions.push(dialog.message()) === 1 ? dialog.dismiss() : dialog.accept(),
  );
  await button(page, "Sign out").click();
  expect(questions).toEqual([expect.stringContaining("Make “Leaving” private")]);
  await button(notices(page), "Withdraw").waitFor();
  await button(page, "Sign out").click();
  await expect.poll(() => page.locator("body").innerText()).not.toMatch(/alice|Leaving|Sign out/);
});

test("a page that Back revives has lost the key that GraphiQL signed out of", async () => {
  await stock("bob", "Revived");
  const page = await openAs("bob", "collection?name=Revived");
  await expectTitles(page, ["Kept"]);
  // Playwright turns the back/forward cache off.
  await page.evaluate(() => {
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
    sessionStorage.clear();
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await outcomeSays(page, "There is no such collection");
});

test("a card that another client has changed is not acted on, and is shown anew", async () => {
  const id = await stock("alice", "Shifting", "Card");
  const other = await stock("alice");
  const page = await openAs("alice", "collection?name=Shifting");
  async function refused(verb) {
    await button(page.getByRole("dialog"), verb).click();
    const alert = page.getByRole("alert").getByText("since it was shown");
    expect(await alert.textContent()).not.toMatch(/`|ifVersion|replace/);
    await confirm(page, "Cancel");
  }
  await button(page, "Remove…").click();
  await as("alice").save({
    tourId: other,
    collection: "Shifting",
    name: "Card",
    note: "New",
    replace: true,
  });
  await refused("Remove");
  await page.locator(".shelf").getByText("New").waitFor();

  await button(page, "Delete…").click();
  await saveTour(as("alice"), id, "Shifting", "Unseen");
  await refused("Delete");
  await expectTitles(page, ["Card", "Unseen"]);

  await saveTour(as("alice"), id, "Shifting", "Unseen", "Not for everyone");
  await button(page, "Publish").click();
  await button(notices(page), "Dismiss").click();
  await page.getByText("Not for everyone").waitFor();
  expect(await isPublished("alice", "Shifting")).toBe(false);

  await button(page, "Edit note…").first().click();
  await mutate("alice", 'deleteCollection(name: "Shifting")');
  await refused("Save");
  await outcomeSays(page, "There is no such collection");
  expect(await entriesOf(as("alice"), "Shifting")).toBeUndefined();
});

test("a wrong key changes nothing, and after another key or Sign out nothing private is left", async () => {
  const [hers, his] = [await stock("alice"), await stock("bob")];
  const page = await openAs("alice", `tour?tour=${hers}`);
  await fillSaving(page, "Hers alone", "Hidden");
  await confirm(page, "Save");
  await page.locator(".entries a").click();
  await button(page, "Use a key…").click();
  await giveKey(page, "alicf");
  await page.getByText("That key was not accepted.").waitFor();
  await button(page, "Not now").click();
  await page.reload();
  await expectTitles(page, ["Hidden"]);

  await button(page, "Use a key…").click();
  await giveKey(page, "bob");
  await outcomeSays(page, "There is no such collection");
  await page.goto(`${server.url}/#/tour?tour=${his}`);
  await button(page, "Save…").click();
  expect(await field(page, "Collection, old or new").inputValue()).toBe("Favourites");
  expect(await page.content()).not.toMatch(/Hers alone|Hidden/);
  await confirm(page, "Cancel");

  await link(page, "Gallery").click();
  await button(page, "Sign out").click();
  await page.getByText("Account: main").waitFor();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/bob|Hers/);
  await page.reload();
  await page.getByText("Account: main").waitFor();
  expect(await button(page, "Sign out").count()).toBe(0);
});

test("what is typed is trimmed, and a program's stray spaces show", async () => {
  const page = await openAs("bob", `tour?tour=${await stock("bob", "Dbl ")}`);
  await fillSaving(page, " Dbl ", " ");
  await button(page, "Save").click();
  expect(await field(page, "Name").evaluate((input) => input.validationMessage)).toMatch(
    /spaces alone/,
  );
  await field(page, "Name").fill("Morning ride ");
  await field(page, "Note").fill(" \n");
  await confirm(page, "Save");
  expect(await entriesOf(as("bob"), "Dbl")).toMatchObject([{ name: "Morning ride", note: null }]);
  await link(page, "“Dbl ”").waitFor();
  await link(page, "Dbl").click();
  await heading(page, "Dbl").waitFor();
  await field(page, "Search names and notes").fill("ride ");
  await button(page, "Search").click();
  await expect.poll(() => page.url()).toMatch(/search=ride$/);
  await expectTitles(page, ["Morning ride"]);
});
