#include "mined/cli/subcommands.h"

namespace mined {

void add_solver_commands(desk::CommandLine& /*line*/) {}

}  // namespace mined
