// The root fields and subcommands that the table of features leaves out, and why.

const ONE_ROW = "It reads or changes one row, as saveTour does.";
const BULK = "It is rare, and the suite stalls holds others' waits behind it on a large store.";
const OPERATOR = "Only an operator calls it, and seldom.";
const SERVICE = "It runs until it is stopped. The suite jobs times what it does.";

export const EXEMPT_FIELDS: Readonly<Record<string, string>> = {
  account: "It answers from memory, as the empty round trip does.",
  limits: "It answers from memory, as the empty round trip does.",
  usage: "The suite usage times it.",
  job: "It waits as the submitting mutations do with waitSeconds.",
  jobs: "It pages as tours does.",
  collections: "It pages as tours does.",
  collection: "The suite paging times its entries.",
  cancelJob: ONE_ROW,
  deleteTour: ONE_ROW,
  removeEntry: ONE_ROW,
  updateCollection: ONE_ROW,
  deleteCollection: BULK,
  deleteFinishedJobs: BULK,
  accounts: OPERATOR,
  createKey: OPERATOR,
  revokeKey: OPERATOR,
  setQuota: OPERATOR,
  cancelJobs: OPERATOR,
  deleteAccount: OPERATOR,
  jobCompleted: "The suite jobs times it.",
  jobUpdated: "The page follows each tour and count with it.",
  tourChanged: "Nobody waits for it: it refreshes a gallery that is already on show.",
};

export const EXEMPT_COMMANDS: Readonly<Record<string, string>> = {
  serve: SERVICE,
  worker: SERVICE,
  import: "It opens a store of its own. The suite moving times it.",
  admin: OPERATOR,
  help: "It is the empty round trip, with more text.",
};
