#pragma once

#include "mined/play/scorekeeper.h"
#include "mined/records/import.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/dialog.h"

namespace mined {

// Imports a file or a folder, and shows how that goes. The game can be played meanwhile.
class ImportDialog : public pm::Dialog {
public:
    ImportDialog(pm::Window& owner, const Scorekeeper& keeper, const std::string& path);

private:
    void start(const Scorekeeper& keeper, const std::string& path);
    void add_trouble(const std::string& trouble);
    std::string state_text() const;

    ImportCounts counts_;
    std::string failure_;  // of the whole import
    std::vector<std::string> troubles_;
    pm::ListBox* trouble_list_;
    // Stop asks through this, and waits for the last counts. Closing the dialog cancels the task.
    std::stop_source stopping_;
    base::Task importing_{scope()};
};

}  // namespace mined
