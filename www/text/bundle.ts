// One language's messages, parsed and ready to be formatted.

import { FluentBundle, type FluentFunction, FluentResource } from "@fluent/bundle";

type Pattern = Parameters<FluentBundle["formatPattern"]>[0];

/** `id` names a message or, after a dot, one of its attributes. */
export function patternOf(bundle: FluentBundle, id: string): Pattern | undefined {
  const [name = "", attribute] = id.split(".");
  const message = bundle.getMessage(name);
  return (attribute ? message?.attributes[attribute] : message?.value) ?? undefined;
}

export function bundleOf(
  locale: string,
  source: string,
  transform?: (text: string) => string,
): FluentBundle {
  const resource = new FluentResource(source);
  /** `FORM($piece, "accusative")` is that attribute of the message that gives this name, if any. */
  const FORM: FluentFunction = ([name = "", attribute]) => {
    const named = resource.body.filter(({ value }) => value === name);
    const form = named.map(({ attributes }) => attributes[String(attribute)]).find(Boolean);
    return form ? bundle.formatPattern(form) : name;
  };
  // The marks that isolate an argument would end up in files and on the clipboard.
  const options = { useIsolating: false, transform, functions: { FORM } };
  const bundle: FluentBundle = new FluentBundle(locale, options);
  bundle.addResource(resource);
  return bundle;
}
