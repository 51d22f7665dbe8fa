import { MAIN_ACCOUNT, readAccountName } from "../../config/accounts.js";
import { badInput, quote, Refusal } from "../../core/messages.js";
import type { Resolvers } from "../generated/resolvers.js";
import { fieldsUnder } from "../graphql/selected-fields.js";
import { readPage, spendOnPage, WORK_PER_PAGE } from "./paging.js";

/** In squares searched. */
const KEY_WORK = { fixed: 2000, perField: 200 };
const ACCOUNTS_PER_TURN = 10;

export const operatorResolvers: Resolvers = {
  Query: {
    accounts: (_, args, { asOperator, access, work }, info) => {
      const { accounts } = asOperator(info.fieldName);
      spendOnPage(work.budget, args, info);
      return readPage(accounts.list(access.accountsInSettings, args.name ?? undefined), args);
    },
  },
  Mutation: {
    setQuota: async (_, { account, ...quotas }, { asOperator }, info) => {
      const { accounts, logChange } = asOperator(info.fieldName);
      for (const [name, quota] of Object.entries(quotas)) checkQuota(name, quota);
      const changed = await accounts.setQuota(readAccountName(account), quotas);
      logChange("quota set", { account, ...quotas });
      return changed;
    },
    cancelJobs: async (_, { account }, { asOperator, work }, info) => {
      const { accounts, logChange } = asOperator(info.fieldName);
      work.budget.spendWork(WORK_PER_PAGE);
      let count = 0;
      try {
        for await (const more of accounts.cancelJobs(readAccountName(account))) count += more;
      } finally {
        if (count > 0) logChange("jobs cancelled", { account, count });
      }
      return count;
    },
    deleteAccount: async (_, { account }, { asOperator, access }, info) => {
      const { deletions, logChange } = asOperator(info.fieldName);
      checkDeletable(readAccountName(account), access.accountsInSettings);
      if (!(await deletions.begin(account))) return false;
      logChange("account deletion begun", { account });
      if (await deletions.finish(account)) logChange("account deleted", { account });
      return true;
    },
  },
  Account: {
    inSettings: ({ name }, _, { access }) => access.accountsInSettings.has(name),
    usage: ({ name }, _, { asOperator }) => asOperator("accounts").accounts.usageOf(name),
    keys: async ({ name }, _, { asOperator, database }, info) => {
      const { keys } = asOperator("accounts");
      const found = await database.run(1 / ACCOUNTS_PER_TURN, () => keys.listOf(name));
      database.pay(found.length * (KEY_WORK.fixed + KEY_WORK.perField * fieldsUnder(info)));
      return found;
    },
  },
};

function checkQuota(name: string, quota: number | null | undefined): void {
  if (quota != null && quota < 0)
    throw badInput(`\`${name}\` is ${quota}: use 0 or more, or null for the server's setting.`);
}

/** A key in the settings would outlive its account, and let its holder in again. */
function checkDeletable(account: string, inSettings: ReadonlySet<string>): void {
  if (account === MAIN_ACCOUNT) {
    throw new Refusal(
      "CONFLICT",
      `The account ${quote(account)} is the server's own, and cannot be deleted: delete its tours and collections with one of its keys.`,
    );
  }
  if (inSettings.has(account)) {
    throw new Refusal(
      "CONFLICT",
      `The account ${quote(account)} has a key in ACCOUNT_KEYS, which would go on working: take it out, restart the server, and then delete the account.`,
    );
  }
}
