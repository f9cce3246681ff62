import { schemaOf, text } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listOf } from "../read-answer.ts";

const schema = schemaOf("card", { explanation: text });

export const card = defineKind(schema, {
  shares: ({ points = 0 }) => ({ marked: points, byTeacher: 0 }),
  read: listOf,
  turnedBy: "exercise.turn",
});
