// The script that pages load: it defines the public elements.
import "./elements/language.ts";
import "./elements/widget.ts";
import "./elements/exercise.ts";
import "./elements/score.ts";
import "./elements/programs/listing.ts";
