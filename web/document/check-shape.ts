import * as v from "valibot";
import { deepestNesting } from "#generated/rules.ts";
import { Problem } from "./message.ts";

const expectedKinds: Record<string, string> = {
  array: "list",
  string: "text",
  number: "number",
  integer: "whole",
  min_value: "whole",
  min_length: "longer",
  boolean: "flag",
  strict_object: "object",
  record: "object",
  variant: "object",
};

function problemOf(issue: v.BaseIssue<unknown>, outerPath: unknown[] = []): Problem {
  const keys = [...outerPath, ...(issue.path ?? []).map((item) => item.key)];
  // Of a union's alternatives, one that got past the first level is the one that the author meant.
  const meant = issue.issues?.find((inner) => inner.path !== undefined);
  if (meant) return problemOf(meant, keys);
  const path = { label: keys.join(".") };
  if (issue.expected === "never") return new Problem("problem.unknown-key", { path });
  if (keys.length === 0) return new Problem("problem.not-a-document");
  if (issue.input === undefined) return new Problem("problem.missing-key", { path });
  if (["picklist", "literal", "variant"].includes(issue.type)) {
    const options = (issue.expected ?? "").split("|").map((option) => ({ label: option.replace(/[()" ]/g, "") }));
    return new Problem("problem.not-an-option", { name: path, value: { label: issue.input }, options });
  }
  return new Problem("problem.wrong-type", { path, expected: expectedKinds[issue.type] ?? "other" });
}

function checkNesting(data: unknown, depth: number): void {
  if (typeof data !== "object" || data === null) return;
  if (depth > deepestNesting) throw new Problem("problem.nested-too-deeply", { max: deepestNesting });
  for (const item of Array.isArray(data) ? data : Object.values(data)) checkNesting(item, depth + 1);
}

/** Checks a stored document of version 1 against its schema. Throws a Problem that names the first fault's place. */
export function checkShape<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(1)) }), data)) {
    throw new Problem("problem.newer-version", { version: data.version });
  }
  checkNesting(data, 0);
  const { output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (issues) throw problemOf(issues[0]);
  return output;
}
