import type { Draw } from "./draw.js";

/** What `JSON.parse` gives. */
export type Reply = ReturnType<typeof JSON.parse>;

/** One thing that users ask for, and how each interface that has it is asked. */
export interface Feature<Input = Reply, Answer = Reply> {
  /** Another input at each call. It is not timed. */
  draw(draw: Draw): Input | Promise<Input>;
  /** The answer that every interface has to give. Without one, the input is drawn again. */
  library(input: Input): Answer | undefined;
  /** The server keeps these answers, so an input is drawn again if its answer has come up before. */
  readonly isKept?: boolean;
  /** It reads the account that has only the tours of `Draw.shelf`. */
  readonly readsShelf?: boolean;
  readonly command?: {
    readonly name: string;
    args(input: Input): string[];
    stdin?(input: Input): string;
    read(output: Buffer): Answer;
  };
  readonly api?: {
    /** It has one root field, whose value `read` is given. */
    readonly query: string;
    /** By default, the input. */
    variables?(input: Input): object;
    read(value: Reply): Answer;
  };
  /** A file that is fetched over HTTP, from the path that a query gives. */
  readonly download?: {
    readonly query: string;
    path(value: Reply): string;
    read(file: Buffer): Answer;
  };
  readonly page?: {
    address(input: Input): string;
    /** The buttons to press there. The last is timed, or else the arrival. */
    readonly press?: readonly string[];
    /** What its text or address has once it is done. Without this, it downloads the file. */
    shows?(answer: Answer, input: Input): string;
    /** What it shows once it is idle, if leaving sooner would end its worker. It is not timed. */
    readonly settles?: string;
  };
}
