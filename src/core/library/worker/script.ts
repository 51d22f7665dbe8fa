// What a worker runs. A fault is left uncaught: it ends the worker, and reaches the caller that way.
import { Refusal } from "../../common/refusal.js";
import { portToCaller } from "./platform.js";
import { type Reply, TASKS, type WorkOrder } from "./tasks.js";

const port = portToCaller<Reply, WorkOrder>();

port.listen(({ name, input, after }) => {
  const request = JSON.parse(input);
  request.onProgress = (value: unknown): void => port.send({ kind: "onProgress", value });
  if (name === "count") {
    request.onEstimate = (value: unknown): void => port.send({ kind: "onEstimate", value });
  }
  try {
    port.send({ kind: "result", result: TASKS[name](request, after) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    port.send({ kind: "refusal", code: error.code, message: error.message });
  }
});
