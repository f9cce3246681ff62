import type { TemplateResult } from "lit";
import type { ScoredRole } from "../../engine/protocol.ts";
import { CheckChoices, openRoles } from "../../state/checks.ts";
import { choice } from "../../ui/fields.ts";
import type { Stage } from "../../views/stage.ts";
/** For the rows that a check is shown for. With only training rows it names them. */
export function roleChooser(stage: Stage, value: ScoredRole, choose?: (role: ScoredRole) => void): TemplateResult {
  const { words } = stage;
  const remember = (role: ScoredRole): void => {
    stage.memory(CheckChoices).role = role;
    stage.light(undefined);
  };
  const options = openRoles(stage, ["train", "validation", "test"]);
  return choice({
    label: words.say("confusion.rows"),
    value,
    options,
    name: (each) => words.say(`role.${each}`),
    choose: choose ?? remember,
    disabled: options.length < 2,
  });
}
