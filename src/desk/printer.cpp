#include "desk/printer.h"

#include "base/child_program.h"
#include "base/error.h"
#include "base/paths.h"

namespace desk {

void send_to_printer(const std::string& postscript, const std::string& printer, const std::string& title,
                     const std::stop_token& stop) {
    std::vector<std::string> command{base::find_program("lp"), "-t", title};
    if (command.front().empty()) {
        throw base::Error(
            "Cannot print: the program lp is not installed. Print to a PostScript file instead.");
    }
    if (!printer.empty()) command.insert(command.end(), {"-d", printer});
    try {
        base::run_program(command, postscript, stop);
    } catch (const base::Error& error) {
        throw base::Error(std::string("Cannot print. The program lp ") + error.what());
    }
}

}  // namespace desk
