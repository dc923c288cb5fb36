#pragma once

#include <string>

#include "base/settings.h"
#include "base/storage.h"

namespace pm {

struct Product {
    std::string game;     // names its help book, its folder in bitmaps/ and its settings
    std::string program;  // the window class
    // Mark these two with tr_later(). The Application translates them once the settings give the language.
    std::string title;
    std::string credits;
};

// What every part of the toolkit may use. It needs no display. There is one at a time.
struct Program {
    // `tell` is called on the interface thread, with each trouble that the storage meets.
    Program(Product about, const std::string& settings_folder, std::function<void(const std::string&)> tell);

    Product product;
    base::Loop loop;
    base::Storage storage;
    base::Settings settings;
};

Program& program();

// The path of a file in bitmaps/. If its folder is missing, that is what it throws, so one message serves
// for all the files.
std::string shipped_bitmap(const std::string& name);

inline base::Settings& settings() {
    return program().settings;
}

}  // namespace pm
