#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/scope.h"

namespace pm {

class Dialog;
class Window;

struct FileRequest {
    std::string title;
    // Listed at first, such as ".pgn"; none means all. In saving, a new name with none of
    // them, nor ".txt", gets the first.
    std::vector<std::string> endings{};
    // A name or a path to start with.
    std::string suggestion{};
    bool saving = false;
    bool ask_before_replacing = true;
    // Ok with no name typed then chooses the folder that is shown.
    bool folders_too = false;
    // Adds the caller's own controls, below the lists.
    std::function<void(Dialog&)> add_options{};
};

// A base::Error from `chosen` is shown, and the dialog stays. Give any dialog that `chosen` opens the same
// owner.
void choose_file(Window& owner, FileRequest request, std::function<void(const std::string& path)> chosen);
// The same for a file that is read or written at once. Cancel gives the work up.
void work_on_chosen_file(Window& owner, FileRequest request, base::FileWork work);

// Runs `write` at once if there is no such file, and otherwise after the player agrees.
void confirm_replacing(Window& owner, const std::string& path, std::function<void()> write);

// What a player typed as a path, made absolute: "~" is the home folder.
std::string typed_path(const std::string& typed, const std::string& folder);

}  // namespace pm
