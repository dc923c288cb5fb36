#include "base/files.h"
#include "base/index.h"
#include "base/text.h"
#include "base/words.h"
#include "mined/play/scorekeeper.h"
#include "mined/play/settings.h"
#include "mined/records/import.h"
#include "mined/ui/history/windows.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/core/text.h"
#include "pm/dialogs/dialog.h"
#include "pm/platform/accessible.h"

namespace mined {
namespace {

constexpr int import_width = 460;
constexpr int most_troubles_listed = 1000;

class ProgressBar : public pm::Control {
public:
    explicit ProgressBar(const ImportCounts& counts) : counts_(counts) { stretch(pm::Stretch::across); }

    pm::Extent natural_size() const override { return {pm::px(import_width), pm::px(16)}; }
    pm::Accessible accessible() override {
        return {.role = pm::Accessible::Role::progress_bar,
                .name = tr("Files read"),
                .number = pm::Accessible::Number{static_cast<int>(100 * share_), 0, 100}};
    }

private:
    void refresh() override {
        track(share_, std::min(1.0, 1.0 * counts_.files_read / std::max(1, counts_.files)));
    }
    void paint() override {
        pm::draw_field(area());
        pm::Rect done = area().inset(pm::px(2));
        done.w = static_cast<int>(done.w * share_);
        pm::fill(done, pm::scheme().link);
    }

    const ImportCounts& counts_;
    double share_ = 0;
};

// Imports files and folders, and shows how that goes. The game can be played meanwhile.
class ImportDialog : public pm::Dialog {
public:
    ImportDialog(pm::Window& owner, const Scorekeeper& keeper, std::vector<std::string> paths)
        : Dialog(owner, tr_in("window title", "Import"), "import-dialog"_topic, Kind::modeless) {
        content().add<pm::Label>([this] { return state_text(); }).fix_width(import_width);
        content().add<ProgressBar>(counts_);
        const auto counts_text = [this] {
            std::string text = tr(
                "Games imported: {imported}. Already in the history: {skipped}. Could not be read: {failed}.",
                {{"imported", counts_.imported}, {"skipped", counts_.skipped}, {"failed", counts_.failed}});
            if (counts_.other_files > 0)
                text += "\n" + tr_count("{count} file was skipped because it is not a replay.",
                                        "{count} files were skipped because they are not replays.",
                                        counts_.other_files);
            return text;
        };
        content().add<pm::Label>(counts_text).plain().fix_width(import_width);
        auto& troubles = content().add<pm::Column>();
        troubles.show_if([this] { return !troubles_.empty(); });
        trouble_list_ = &troubles.add<pm::ListBox>(
            "import-troubles"_topic, std::vector<pm::ListBox::Heading>{{"", import_width - 16}}, 5);
        trouble_list_->set_accessible_name(tr("Problems"));
        troubles.add<pm::Label>([this] { return cut_off_trouble(); }).plain().fix_width(import_width);
        pm::Button& button = add_button(tr("~Close"), [this] { ask_to_close(); });
        button.label_from([this] { return importing_.running() ? tr("~Stop") : tr("~Close"); }).take_focus();
        add_button(
            tr("My ~names..."), [this, &keeper] { ask_for_own_names(*this, keeper); },
            "statistics-imported"_topic)
            .enable_if([this] { return !importing_.running() && counts_.imported + counts_.skipped > 0; });
        start(keeper, std::move(paths));
    }

private:
    // At first it only stops, so that the player sees how far the import got.
    void ask_to_close() override {
        if (!importing_.running() || !stopping_.request_stop()) close();
    }

    void start(const Scorekeeper& keeper, std::vector<std::string> paths) {
        folder_ = paths.size() == 1 && base::is_folder(paths[0]) ? paths[0] : base::folder_of(paths[0]);
        if (!folder_.ends_with('/')) folder_ += '/';
        Import job{std::move(paths), pm::settings().get(setting::encoding)};
        const base::Scope own = scope();
        job.on_progress = [this, own](const ImportCounts& counts) {
            own.post([this, counts] { counts_ = counts; });
        };
        job.on_trouble = [this, own, told = 0](const std::string& trouble) mutable {
            if (++told <= most_troubles_listed) own.post([this, trouble] { add_trouble(trouble); });
        };
        const auto work = [this, job, keeper,
                           stopping = stopping_](const std::stop_token& cancelled) mutable {
            const std::stop_callback forward(cancelled, [&] { stopping.request_stop(); });
            Action rest;
            try {
                const ImportCounts counts =
                    job.run(keeper.history().with_patience(10'000), stopping.get_token());
                rest = [this, counts] { counts_ = counts; };
            } catch (const base::Error& error) {
                rest = [this, cause = base::decode_text(error.what())] { failure_ = cause; };
            }
            keeper.tell_of_change();
            return rest;
        };
        importing_.start(work, [](const Action& rest) { rest(); });
    }

    void add_trouble(const std::string& trouble) {
        troubles_.push_back(
            base::one_line(trouble.substr(trouble.starts_with(folder_) ? folder_.size() : 0), 400));
        trouble_list_->set_rows(base::count(troubles_),
                                [this](int row, int) { return base::nth(troubles_, row); });
    }

    // The selected one, if its row is too short for it.
    std::string cut_off_trouble() const {
        const std::string text = troubles_.empty() ? "" : base::nth(troubles_, trouble_list_->current());
        return pm::text_width(text, pm::plain_font()) > pm::px(import_width - 30) ? text : "";
    }

    std::string state_text() const {
        if (!failure_.empty()) return tr("The import cannot continue: {cause}.", {{"cause", failure_}});
        const base::Filling read{"read", counts_.files_read};
        if (importing_.running()) {
            return counts_.files_read == 0
                       ? tr("Looking for replays...")
                       : tr_count("Reading {read} of {count} file...", "Reading {read} of {count} files...",
                                  counts_.files, {read});
        }
        if (stopping_.stop_requested() && counts_.files_read < counts_.files)
            return tr_count("Stopped after {read} of {count} file. Import again to get the rest.",
                            "Stopped after {read} of {count} files. Import again to get the rest.",
                            counts_.files, {read});
        if (counts_.imported + counts_.skipped == 0) return tr("Done, but no finished game was found.");
        return tr("Done. If these are your own games, choose My names to count them in your statistics.");
    }

    ImportCounts counts_;
    std::string failure_;  // of the whole import
    std::string folder_;   // of the first path; inside it, the rest of a path is enough
    std::vector<std::string> troubles_;
    pm::ListBox* trouble_list_;
    // Stop asks through this, and waits for the last counts. Asking again closes, and cancels the task.
    std::stop_source stopping_;
    base::Task importing_{scope()};
};

}  // namespace

void open_import(pm::Window& owner, const Scorekeeper& keeper, std::vector<std::string> paths) {
    pm::create<ImportDialog>(owner, keeper, std::move(paths)).open();
}

}  // namespace mined
