// How often keys make a process read the store, which is a stand-in here so that readings can be counted.
import { expect, test } from "vitest";
import { Access } from "../../src/api/guards/access.js";
import { StoredKeys } from "../../src/api/guards/stored-keys.js";
import { readConfig } from "../../src/config/config.js";
import { hashOf, shelfOf } from "../../src/store/keys.js";

const secretOf = (number) => `knightroute_${String(number).padStart(64, "0")}`;

function setUp(settings) {
  const store = {
    rows: [],
    versions: new Map(),
    readings: 0,
    shelvesRead: 0,
    add(number, account) {
      const hash = hashOf(secretOf(number));
      this.rows.push({ hash, account });
      this.versions.set(shelfOf(hash), String(number));
    },
    async shelfVersions() {
      this.readings++;
      return new Map(this.versions);
    },
    async onShelf(shelf) {
      this.shelvesRead++;
      return this.rows.filter(({ hash }) => hash.startsWith(shelf));
    },
  };
  const access = new Access(readConfig(settings), new StoredKeys(store));
  const request = { ip: "192.0.2.1", socket: { readable: true, once() {} } };
  const show = (key) =>
    access.identifyOn(key && `Bearer ${key}`, request, { onEnd() {}, cutOff() {} }).then(
      ({ account }) => account,
      ({ code }) => code,
    );
  return { store, access, show };
}

test("a known key costs no reading, and a new one only its own shelf, however many show it at once", async () => {
  const { store, access, show } = setUp({ OPERATOR_KEYS: "operator" });
  for (let number = 0; number < 1000; number++) store.add(number, `a${number}`);
  await access.storedKeys.catchUp();
  Object.assign(store, { readings: 0, shelvesRead: 0 });
  for (let number = 0; number < 1000; number++)
    expect(await show(secretOf(number))).toBe(`a${number}`);
  expect(store.readings).toBe(0);

  store.add(1000, "new");
  const accounts = await Promise.all(Array.from({ length: 100 }, () => show(secretOf(1000))));
  expect(accounts).toEqual(Array(100).fill("new"));
  expect(store).toMatchObject({ readings: 1, shelvesRead: 1 });
});

test("wrong keys share a reading, and cause none if they are misshapen or past their allowance", async () => {
  const { store, access, show } = setUp({
    OPERATOR_KEYS: "operator",
    MAX_WRONG_KEYS_PER_MINUTE: "2",
  });
  expect(await show("misshapen")).toBe("UNAUTHENTICATED");
  expect(store.readings).toBe(0);
  await Promise.all(Array.from({ length: 1000 }, (_, number) => show(secretOf(number))));
  expect(await show(secretOf(0))).toBe("RATE_LIMITED");
  expect(store.readings).toBe(1);

  store.add(0, "neighbour");
  await access.storedKeys.catchUp();
  expect(await show(secretOf(0))).toBe("neighbour");
});

test("a server with no keys never takes a stored key for main, and stays closed once it has seen one", async () => {
  const { store, access, show } = setUp({});
  expect([await show(undefined), await show("anything")]).toEqual(["main", "main"]);
  expect(await show(secretOf(1))).toBe("UNAUTHENTICATED");
  store.add(1, "alice");
  expect(await show(secretOf(1))).toBe("alice");

  // As after restoring an earlier backup.
  Object.assign(store, { rows: [], versions: new Map() });
  await access.storedKeys.catchUp();
  for (const key of [undefined, secretOf(1)]) expect(await show(key)).toBe("UNAUTHENTICATED");
});

test("a key that is made during a reading is found by the next", async () => {
  const { store, access, show } = setUp({ OPERATOR_KEYS: "operator" });
  store.add(1, "alice");
  let shown;
  const { onShelf } = store;
  store.onShelf = (shelf) => {
    store.onShelf = onShelf;
    const rows = store.onShelf(shelf);
    store.add(2, "bob");
    shown = show(secretOf(2));
    return rows;
  };
  await access.storedKeys.catchUp();
  expect(await shown).toBe("bob");
});

test("a stored key that is also in the settings is refused at the start", async () => {
  const { store, access } = setUp({});
  store.add(1, "alice");
  await access.storedKeys.catchUp();
  expect(() => new Access(readConfig({ OPERATOR_KEYS: secretOf(1) }), access.storedKeys)).toThrow(
    'has a key that `createKey` made for "alice": take it out',
  );
});
