#pragma once

#include "mined/play/scorekeeper.h"
#include "mined/records/import.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/dialog.h"

namespace mined {

// Imports files and folders, and shows how that goes. The game can be played meanwhile.
class ImportDialog : public pm::Dialog {
public:
    ImportDialog(pm::Window& owner, const Scorekeeper& keeper, std::vector<std::string> paths);

private:
    void ask_to_close() override;
    void start(const Scorekeeper& keeper, std::vector<std::string> paths);
    void add_trouble(const std::string& trouble);
    std::string cut_off_trouble() const;
    std::string state_text() const;

    ImportCounts counts_;
    std::string failure_;  // of the whole import
    std::string folder_;   // of the first path; inside it, the rest of a path is enough
    std::vector<std::string> troubles_;
    pm::ListBox* trouble_list_;
    // Stop asks through this, and waits for the last counts. Asking again closes, and cancels the task.
    std::stop_source stopping_;
    base::Task importing_{scope()};
};

}  // namespace mined
