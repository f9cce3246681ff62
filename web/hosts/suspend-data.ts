import * as v from "valibot";
import { checkShape } from "../document/check-shape.ts";
import { documentIn, fragmentFor, linkIn } from "../document/link.ts";
import {
  type ExerciseRecord,
  type Progress,
  recordsSchema,
  trimmed,
  withoutLongAnswers,
} from "../document/progress.ts";
import { longestSuspendData } from "./scorm.ts";

const suspendedSchema = v.strictObject({ version: v.literal(1), exercises: recordsSchema });

/**
 * Packs as much as fits an LMS: without older attempts, then without drafts, then with the best alone, and last with
 * only the scores of long answers. No answer is ever cut short.
 */
export function suspendData(exercises: ExerciseRecord[]): string | undefined {
  const packings = [
    (progress: Progress) => progress,
    (progress: Progress) => trimmed(progress, 1),
    (progress: Progress) => ({ ...trimmed(progress, 1), draft: undefined }),
    (progress: Progress) => ({ ...trimmed(progress, 0), draft: undefined }),
    ...[2000, 1000, 500, 200].map(
      (longest) => (progress: Progress) => withoutLongAnswers(trimmed(progress, 0), longest),
    ),
  ];
  for (const pack of packings) {
    const data = fragmentFor({
      version: 1,
      exercises: exercises.map((record) => ({ ...record, progress: pack(record.progress) })),
    });
    if (data.length <= longestSuspendData) return data;
  }
  return undefined;
}

export function suspendedIn(data: string): ExerciseRecord[] {
  const link = linkIn(data);
  return link ? checkShape(suspendedSchema, documentIn(link)).exercises : [];
}
