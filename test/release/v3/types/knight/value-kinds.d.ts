export type OptionKind =
  | {
      readonly kind: "flag" | "square" | "squares" | "clues" | "moves";
    }
  | {
      readonly kind: "choice";
      readonly choices: readonly string[];
    }
  | {
      readonly kind: "whole";
      readonly least?: number;
      readonly most?: number;
    }
  | ({
      readonly kind: "amount";
      readonly unit?: string;
    } & Range);
export type Kind = (
  | OptionKind
  | {
      readonly kind: "text" | "piece";
    }
  | {
      readonly kind: "list";
      readonly item: Kind;
      readonly such: string;
    }
  | {
      readonly kind: "record";
      readonly fields: Readonly<Record<string, Kind>>;
      readonly allowsOthers?: true;
    }
) & {
  readonly required?: boolean;
};
export declare const CLUE: Kind;
export declare function fitsKind(kind: Kind, value: unknown): boolean;
interface Range {
  readonly least?: number;
  readonly most?: number;
}
/** What a value has to be, as in "a whole number from 1". */
export declare function describeKind(kind: Kind): string;
/** Refuses a value that is not of its kind, or has a part that is not. Null means absent. */
export declare function checkKind(kind: Kind, value: unknown, label: string): void;
