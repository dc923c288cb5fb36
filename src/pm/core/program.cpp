#include "pm/core/program.h"

#include "base/files.h"
#include "base/paths.h"
#include "desk/command_line.h"
#include "desk/image/shipped_picture.h"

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
    desk::on_damaged_picture = [](const std::string& message) { program().storage.tell_once(message); };
}

std::string shipped_bitmap(const std::string& name) {
    std::string path = base::shipped_file("bitmaps/" + name);
    if (!base::exists(path)) base::list_folder(base::folder_of(path));
    return path;
}

Program& program() {
    return *running_program;
}

}  // namespace pm
