#include "families/families.h"
#include "families/summaries/no_model.h"

namespace plainfit {

Family summariesFamily() { return {.name = "summaries", .models = {describeNoModel()}}; }

}  // namespace plainfit
