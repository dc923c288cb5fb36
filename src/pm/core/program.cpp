#include "pm/core/program.h"

#include "desk/command_line.h"

namespace pm {
namespace {

Program* running_program = nullptr;

}  // namespace

Program::Program(Product about, const std::string& settings_folder,
                 std::function<void(const std::string&)> tell)
    : product(std::move(about)),
      storage([this, tell = std::move(tell)](const std::string& message) {
          desk::complain(message);  // At once, in case the program is ending.
          loop.post([tell, message] { tell(message); });
      }),
      settings(storage, settings_folder + "/" + product.game + ".xml") {
    running_program = this;
}

Program& program() {
    return *running_program;
}

}  // namespace pm
