// The requests that read most of a store that `fillTours`, `fillJobs` and `fillNotes` have filled.
import { aliases, type CostlyRequest, type CostlyRequests } from "./costly-requests.js";
import { A_JOB, COMMON_TOUR, NEAR_MISS, PHRASE, RARE_TOUR } from "./large-stores.js";

/** More lists than this would leave nothing of a request's work for reading them. */
const LISTS = 100;
const COUNTS = "{ totalCount offset }";

const times = (count: number, field: string): string =>
  Array.from({ length: count }, (_, i) => `a${i}:${field}`).join(" ");

const lists = (field: string): CostlyRequest => ({ query: `{ ${times(LISTS, field)} }` });
const inNotes = (fields: string): CostlyRequest => ({
  query: `{ collection(name: "notes") { ${fields} } }`,
});
const searches = (count: number, search: string): CostlyRequest =>
  inNotes(times(count, `entries(search: "${search}") { totalCount }`));
const onTour = (fields: string): CostlyRequest => ({
  query: `{ tour(id: "${COMMON_TOUR}") { ${fields} } }`,
});

const onEvent = (field: string): CostlyRequest => ({
  query: `subscription { ${field}(id: "${A_JOB}") { ... on TourJob { tour { entries(first: 1) {
    nodes { collection { ${times(LISTS, `entries(search: "${PHRASE}") { totalCount }`)} } } } } } } }`,
});

const ofOperator = (query: string): CostlyRequest => ({ query, account: "operator" });
const accountLists = (count: number, field: string): CostlyRequest =>
  ofOperator(`{ ${times(count, field)} }`);

/** These are watched to their end. They also need `fillAccounts` and `fillDoomed`. */
export const OPERATOR_REQUESTS: CostlyRequests = {
  "accounts, counted": () => accountLists(LISTS, `accounts(last: 1) ${COUNTS}`),
  "Account.usage": () => accountLists(30, "accounts(first: 100) { nodes { usage { tours } } }"),
  "Account.usage, of a full queue": () =>
    ofOperator(
      `{ accounts(name: "busy", first: 1) { nodes { ${times(2000, "usage { tours }")} } } }`,
    ),
  "Account.keys": () => accountLists(30, "accounts(first: 100) { nodes { keys { id } } }"),
  "cancelJobs, of a full queue": () => ofOperator('mutation { cancelJobs(account: "busy") }'),
  "deleteAccount, of 100,000 tours": () =>
    ofOperator('mutation { deleteAccount(account: "doomed") }'),
};

export const COSTLY_SCANS: CostlyRequests = {
  "Collection.entries, 190 searches that match all": () => searches(190, PHRASE),
  "Collection.entries, a search on each of 10 connections": () => ({
    ...searches(1, PHRASE),
    copies: 10,
  }),
  "Collection.entries, a search that nearly matches everywhere": () => searches(1, NEAR_MISS),
  "Collection.entries, counted": () => inNotes(times(LISTS, `entries(last: 1) ${COUNTS}`)),
  "Collection.entry": () => inNotes(aliases((i) => `entry(name: "${i + 1}") { tour { id } }`, 3)),
  collection: () => ({
    query: `{ ${aliases((i) => `collection(name: "empty ${i}") { id }`, 2)} }`,
  }),
  collections: () => lists(`collections(last: 1) ${COUNTS}`),
  "collections of another account": () => ({
    ...lists(`collections(account: "main") ${COUNTS}`),
    account: "a0",
  }),
  "Tour.entries, counted": () => onTour(times(LISTS, `entries ${COUNTS}`)),
  "Tour.entries of another account": () => ({
    ...onTour(times(LISTS, `entries ${COUNTS}`)),
    account: "a0",
  }),
  "tour of another account": () => ({
    query: `{ ${aliases(() => `tour(id: "${COMMON_TOUR}") { id }`, 2)} }`,
    account: "a0",
  }),
  "tours, counted": () => lists(`tours(orderBy: FEWEST_TURNS, last: 1) ${COUNTS}`),
  "tours, with common filters that share no match": () =>
    lists(
      `tours(filter: {width: 8, closed: false, minLength: 65}, orderBy: FEWEST_TURNS) ${COUNTS}`,
    ),
  "tours, by length": () => ({
    query: `{ ${times(30, `tours(filter: {minLength: 65}, last: 100) ${COUNTS}`)} }`,
  }),
  "tours, by shape": () =>
    lists(`tours(filter: {sameShapeAs: "${RARE_TOUR}"}, orderBy: LONGEST) ${COUNTS}`),
  "jobs, counted": () => lists(`jobs(status: COMPLETED, last: 1) ${COUNTS}`),
  "TourJob.tour": () => lists("jobs(first: 20) { nodes { ... on TourJob { tour { id } } } }"),
  jobUpdated: () => onEvent("jobUpdated"),
  jobCompleted: () => onEvent("jobCompleted"),
  "deleteCollection, of a large one": () => ({
    query: 'mutation { deleteCollection(name: "doomed") }',
  }),
};
