#include "pm/dialogs/file_dialog.h"

#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/index.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/words.h"
#include "desk/announce.h"
#include "pm/controls/label.h"
#include "pm/controls/list_box.h"
#include "pm/dialogs/messages.h"

namespace pm {
namespace {

std::string last_folder;

struct Listing {
    std::vector<std::string> folders;
    std::vector<std::string> files;
};

Listing listing_of(const std::string& folder, bool all, const std::vector<std::string>& endings) {
    std::vector<std::pair<std::string, std::string>> sorted;
    for (std::string& name : base::list_folder(folder))
        sorted.emplace_back(base::fold(name), std::move(name));
    std::sort(sorted.begin(), sorted.end());
    Listing listing;
    for (const auto& [key, name] : sorted) {
        if (name.starts_with('.') && !all) continue;
        if (base::is_folder(std::filesystem::path(folder) / name)) {
            listing.folders.push_back(name);
        } else if (all || endings.empty() || std::ranges::count(endings, base::ending_of(name)) > 0) {
            listing.files.push_back(name);
        }
    }
    return listing;
}

class FolderList : public ListBox {
public:
    FolderList() : ListBox("file-folders"_topic, {{tr("Folders"), 160}}, 8) {}

private:
    std::string spoken_cell(int row, int column) override {
        const std::string name = ListBox::spoken_cell(row, column);
        return name == ".." ? tr("Parent folder") : name;
    }
};

class FileDialog : public Dialog {
public:
    FileDialog(Window& owner, FileRequest request, base::FileWork work)
        : Dialog(owner, request.title, "file-dialog"_topic),
          request_(std::move(request)),
          work_(std::move(work)) {
        content().add<Form>().field<Entry>(tr("File ~name:"), "file-name"_topic, bind_variable(name_), 300,
                                           4000);
        content().add<Label>([this] { return short_folder(); }).plain().stretch(Stretch::across);
        Row& lists = content().add<Row>();
        folder_list_ = &lists.add<FolderList>();
        file_list_ =
            &lists.add<ListBox>("file-files"_topic, std::vector<ListBox::Heading>{{tr("Files"), 230}}, 8);
        folder_list_->jump_text = [this](int row) { return base::nth(folders_, row); };
        folder_list_->on_open = [this](int row) {
            enter(typed_path("./" + base::nth(folders_, row), folder_));
            if (request_.folders_too) name_.clear();
        };
        file_list_->jump_text = [this](int row) { return base::nth(files_, row); };
        file_list_->on_select = [this](int row) { name_ = base::nth(files_, row); };
        file_list_->on_open = [this](int row) { take(folder_ + "/" + base::nth(files_, row)); };
        content().add<CheckBox>(tr("Show ~all files"), "file-all"_topic,
                                Binding<bool>{[this] { return all_; },
                                              [this](bool all) {
                                                  all_ = all;
                                                  enter(folder_);
                                              }});
        if (request_.add_options) request_.add_options(*this);
        const auto label = [this] {
            if (request_.folders_too && name_.empty()) return tr("This f~older");
            return request_.saving ? tr("~Save") : tr("~Open");
        };
        add_button(label(), [this] { accept(); }).label_from(label).enable_if([this] {
            return request_.folders_too || !name_.empty();
        });
        // Else the button would take the folder around the one that is selected.
        if (request_.folders_too)
            folder_list_->on_select = [this](int row) { name_ = base::nth(folders_, row); };
        add_cancel();
        start();
    }

private:
    void start() {
        std::error_code ignored;
        const std::string here =
            last_folder.empty() ? std::filesystem::current_path(ignored).string() : last_folder;
        const std::string suggested = typed_path(request_.suggestion, here);
        const bool names_folder = base::is_folder(suggested);
        if (!names_folder) name_ = base::file_name(suggested);
        for (const std::string& folder :
             {names_folder ? suggested : base::folder_of(suggested), base::home_folder(), std::string("/")}) {
            if (base::is_folder(folder)) return enter(folder);
        }
    }

    // The end of a long path matters most.
    std::string short_folder() const {
        const std::string whole = base::decode_text(folder_);
        std::string_view tail = whole;
        while (tail.size() > 52) base::take_character(tail);
        return tr("Folder: {path}",
                  {{"path", (tail.size() < whole.size() ? "..." : "") + std::string(tail)}});
    }

    void enter(const std::string& folder) {
        const bool is_another = folder != folder_;
        folder_ = folder;
        if (is_another && is_open()) desk::announce(short_folder());
        show_listing({});
        listing_task_.start([folder, all = all_, endings = request_.endings](
                                const std::stop_token&) { return listing_of(folder, all, endings); },
                            [this](Listing listing) { show_listing(std::move(listing)); });
    }

    void show_listing(Listing listing) {
        folders_ = std::move(listing.folders);
        files_ = std::move(listing.files);
        if (folder_ != "/") folders_.insert(folders_.begin(), "..");
        for (const auto& [list, names] : {std::pair{folder_list_, &folders_}, {file_list_, &files_}}) {
            list->set_rows(base::count(*names), [texts = names](int row, int) {
                return base::decode_text(base::nth(*texts, row));
            });
            list->select(0);
        }
    }

    void accept() {
        if (name_.empty()) return finish(folder_);
        std::string path = typed_path(name_, folder_);
        if (base::is_folder(path)) {
            enter(path);
            return name_.clear();
        }
        if (request_.saving && lacks_ending(path)) path += request_.endings.front();
        // A name that is not UTF-8 can only be typed as it is listed.
        for (const std::string& file : files_) {
            const std::string listed = typed_path("./" + base::decode_text(file), folder_);
            if (listed == path && !base::exists(path)) path = typed_path("./" + file, folder_);
        }
        take(path);
    }

    // What follows the dot in "Smith vs. Jones" or "1.e4" is no ending, and Open would not list such a file.
    bool lacks_ending(const std::string& path) const {
        const std::string ending = base::ending_of(path);
        if (request_.endings.empty() || std::ranges::count(request_.endings, ending) > 0) return false;
        return ending.empty() || (ending != ".txt" && !base::exists(path));
    }

    void take(const std::string& path) {
        if (!request_.saving || !request_.ask_before_replacing) return finish(path);
        confirm_replacing(*this, path, [this, path] { finish(path); });
    }

    void finish(const std::string& path) {
        const auto work_then_close = [this, work = work_](const std::string& file) {
            return [this, file, rest = work(file)] {
                rest();
                last_folder = base::folder_of(file);
                close();
            };
        };
        work_on_file(work_then_close, path);
    }

    FileRequest request_;
    base::FileWork work_;
    std::string name_;
    std::string folder_;
    bool all_ = false;
    std::vector<std::string> folders_;
    std::vector<std::string> files_;
    ListBox* folder_list_ = nullptr;
    ListBox* file_list_ = nullptr;
    base::Task listing_task_{scope()};
};

}  // namespace

void choose_file(Window& owner, FileRequest request, std::function<void(const std::string&)> chosen) {
    work_on_chosen_file(owner, std::move(request), [chosen = std::move(chosen)](const std::string& path) {
        return [chosen, path] { chosen(path); };
    });
}

void work_on_chosen_file(Window& owner, FileRequest request, base::FileWork work) {
    create<FileDialog>(owner, std::move(request), std::move(work)).open();
}

void confirm_replacing(Window& owner, const std::string& path, std::function<void()> write) {
    if (!base::exists(path)) return write();
    confirm(owner, tr("Replace File"), "replace-dialog"_topic,
            tr("{file} already exists. Do you want to replace it?", {{"file", path}}), tr("~Replace"),
            std::move(write));
}

std::string typed_path(const std::string& typed, const std::string& folder) {
    const bool from_home = typed == "~" || typed.starts_with("~/");
    std::string path =
        (std::filesystem::path(folder) / (from_home ? base::home_folder() + typed.substr(1) : typed))
            .lexically_normal();
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    return path;
}

}  // namespace pm
