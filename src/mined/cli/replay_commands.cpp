#include "mined/cli/subcommands.h"

namespace mined {

void add_replay_commands(desk::CommandLine& /*line*/) {}

}  // namespace mined
