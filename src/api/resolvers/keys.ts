import { readAccountName } from "../../config/accounts.js";
import { WHOLE_TURN } from "../../store/meter.js";
import { readName } from "../../store/texts.js";
import type { Resolvers } from "../generated/resolvers.js";

export const keyResolvers: Resolvers = {
  Mutation: {
    async createKey(_, args, { asOperator, database }) {
      const operator = asOperator("createKey");
      const account = readAccountName(args.account);
      const label = args.label ? readName(args.label, "label") : null;
      const made = await database.run(WHOLE_TURN, () => operator.keys.create(account, label));
      operator.logChange("key created", { account, keyId: made.key.id, label });
      return made;
    },
    async revokeKey(_, { id }, { asOperator, database, access }) {
      const operator = asOperator("revokeKey");
      const account = await database.run(WHOLE_TURN, () => operator.keys.revoke(id));
      if (account === undefined) return false;
      operator.logChange("key revoked", { account, keyId: id });
      // The key is revoked even if this fails, and the next reading will find that out.
      await access.storedKeys.catchUp().catch(() => {});
      return true;
    },
  },
};
