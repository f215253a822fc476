// The refusal of an attribute of the embed, or of an option of a picture.

import { refusal } from "./refusal.mjs";

/** What a value should have been. It joins the refusal's `args`. */
export type Expectation =
  | { expected: "one-of"; choices: readonly string[] }
  | { expected: "whole-number"; min: number; max: number | null }
  | { expected: "short-text" | "labels" | "fewer-frames"; max: number }
  | { expected: "arrows" | "squares" | "square" | "corners" | "pieces" | "styles" }
  | { expected: "address" | "step" };

export type Refuse = (name: string, value: string, expectation: Expectation) => never;

const MAX_EXCERPT_LENGTH = 40;

/** For programs. People are shown the message `expected-value`. */
function inEnglish(expectation: Expectation): string {
  switch (expectation.expected) {
    case "one-of":
      return `one of ${expectation.choices.join(", ")}`;
    case "whole-number":
      return expectation.max === null
        ? "a whole number"
        : `a whole number from ${expectation.min} to ${expectation.max}`;
    case "short-text":
      return `at most ${expectation.max} characters`;
    case "labels":
      return `a list of squares with up to ${expectation.max} characters each, such as e4:A`;
    case "fewer-frames":
      return `less than ${expectation.max} actions before the last frame`;
    case "arrows":
      return "a list of arrows on the board, such as e2e4 or Re2e4";
    case "squares":
      return "a list of squares on the board";
    case "square":
      return "one square on the board";
    case "corners":
      return "two corners on the board, such as a1-h8";
    case "pieces":
      return "a list of pieces’ codes";
    case "styles":
      return "one style for each computer";
    case "address":
      return "the address of a page";
    case "step":
      return "a number of actions, or legal actions, or the one and then the other";
  }
}

function refuser(code: string, noun: string): Refuse {
  return (name, value, expectation) => {
    const excerpt = value.slice(0, MAX_EXCERPT_LENGTH);
    const message = `The ${noun} ${name} must be ${inEnglish(expectation)}, not “${excerpt}”.`;
    throw refusal(code, message, { name, value, excerpt, ...expectation });
  };
}

export const refuseAttribute: Refuse = refuser("bad-attribute", "attribute");
export const refuseOption: Refuse = refuser("bad-picture", "option");
