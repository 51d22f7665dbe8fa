// What a worker runs. A fault is left uncaught: it ends the worker, and reaches the caller that way.
import { Refusal } from "../../common/refusal.js";
import { portToCaller } from "./platform.js";
import { type Order, type Reply, TASKS } from "./tasks.js";

const port = portToCaller<Reply, Order>();

port.listen(({ name, input, after }) => {
  const onProgress = (fraction: number): void => port.send({ kind: "progress", fraction });
  try {
    port.send({ kind: "result", result: TASKS[name]({ ...JSON.parse(input), onProgress }, after) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    port.send({ kind: "refusal", code: error.code, message: error.message });
  }
});
