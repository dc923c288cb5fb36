#pragma once

#include <stop_token>
#include <string>

namespace desk {

// Hands PostScript to `lp`, without a shell, and waits for it. An empty name means the default printer.
// Throws a base::Error with what `lp` said.
void send_to_printer(const std::string& postscript, const std::string& printer, const std::string& title,
                     const std::stop_token& stop);

}  // namespace desk
