#pragma once

namespace chess {

// Speaks UCI on standard input and output until "quit" or the end of the input.
void serve_uci();

}  // namespace chess
