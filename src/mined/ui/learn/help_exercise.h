#pragma once

#include "pm/help/exercise_panel.h"

namespace mined {

// For pm::ExercisePanel::add_to. One that cannot be played gives the cause as its answer.
pm::ExercisePanel& add_help_exercise(pm::Control& page, const desk::Span& exercise);

}  // namespace mined
