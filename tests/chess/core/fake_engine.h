#pragma once

#include <sys/stat.h>

#include "support/files.h"

namespace chess {

// A UCI program that runs the shell text `on_go` when it is asked for a move.
inline std::string fake_engine(const test::TempFolder& folder, const std::string& on_go,
                               const std::string& on_isready = ":") {
    std::string path = folder.write("engine",
                                    "#!/bin/sh\nwhile read -r word rest; do case $word in\n"
                                    "uci) echo uciok;; isready) " +
                                        on_isready + "; echo readyok;; go) " + on_go + ";; esac; done\n");
    ::chmod(path.c_str(), 0755);
    return path;
}

}  // namespace chess
