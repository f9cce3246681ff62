import { schemaOf, text } from "../common.ts";
import { defineKind } from "../kind.ts";
import { listOf } from "../read-answer.ts";

const schema = schemaOf("card", { explanation: text });

export const card = defineKind(schema, { points: 0, read: listOf, isTurned: true });
